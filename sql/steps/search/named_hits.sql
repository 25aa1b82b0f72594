-- Each hit as its tokens' forms in lower case, or their lemmas, parts of speech or tags.
-- inputs: hits
with places as (
    select
        sentence_id,
        position as first,
        last,
        count(*) as freq,
        unnest(range(first, last + 1)) as place
    from hits
    group by sentence_id, first, last
),

spelled as (
    select
        places.*,
        case $attribute
            when 'form' then lower(form) when 'lemma' then lemma when 'pos' then pos else tag
        end as value
    from _tokens
    -- As a difference, the position is no part of the key, and most tokens are never looked up.
    inner join places
        on _tokens.sentence_id = places.sentence_id and _tokens.position - places.place = 0
    inner join _forms using (form_id)
)

select sentence_id, first, last, value, freq from spelled where first = last
union all
select sentence_id, first, last, string_agg(value, ' ' order by place), freq
from spelled
where first < last
group by sentence_id, first, last, freq;
