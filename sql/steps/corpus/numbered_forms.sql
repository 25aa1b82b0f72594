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

found as (
    select own.*, _every_form.form_id, _every_form.word_id
    from own
    left join _every_form using (form, parsed_lemma, pos, parsed_word, tag, fallback)
)

select * from found where form_id is not null
union all
select * replace (
    (row_number() over (order by place) + (select coalesce(max(form_id), -1) from _every_form))::int
        as form_id
)
from found
where form_id is null;
