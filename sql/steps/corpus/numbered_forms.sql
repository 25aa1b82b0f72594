-- Each distinct entry with its places in the list and its number, which is new unless the file has
-- it. A new one has no word_id yet.
-- inputs: entries
with own as (
    select
        form, lemma as parsed_lemma, pos, word as parsed_word, tag, fallback,
        min(place) as place, list(place) as places
    from entries
    group by all
),

-- One column is quicker to match than six.
alike as materialized (
    select * from _every_form semi join own using (form)
),

found as (
    select own.*, alike.form_id, alike.word_id
    from own
    left join alike using (form, parsed_lemma, pos, parsed_word, tag, fallback)
)

select * from found where form_id is not null
union all
select
    * replace (
        row_number() over (order by place) + (select coalesce(max(form_id), -1) from _every_form)
            as form_id
    )
from found
where form_id is null;
