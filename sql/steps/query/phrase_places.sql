-- The first places where some words follow one another, as forms or as lemmas. The place is that
-- of the first.
with wanted as (
    select _forms.form_id, words.place - 1 as place
    from (select unnest($words) as word, generate_subscripts($words, 1) as place) as words
    inner join _forms on words.word in (lower(_forms.form), lower(_forms.lemma))
)

select _tokens.sentence_id, (_tokens.position - wanted.place)::smallint as position
from _tokens
inner join wanted using (form_id)
anti join _repeats using (sentence_id)
where _tokens.sentence_id <= $last
group by all
having count(distinct wanted.place) = len($words)
order by all
limit $limit;
