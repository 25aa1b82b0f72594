-- The best examples, each sentence once. One with rare words is harder to understand.
-- inputs: lines
with quoted as (
    select *, left_context || keyword || right_context as text
    from lines
    qualify place = min(place) over (partition by text)
),

rarities as (
    select sentence_id, count(*) filter (where _forms.freq < 5 or _forms.pos = 'name') as rare
    from _tokens
    semi join quoted using (sentence_id)
    inner join _forms using (form_id)
    group by all
)

select
    rated.* exclude (text, quality)
    replace (row_number() over (order by quality * 0.9 ** rare desc, hash(text) asc) as place)
from example_quality(quoted := quoted) as rated
inner join rarities using (sentence_id)
order by quality * 0.9 ** rare desc, hash(text) asc
limit $limit offset $offset;
