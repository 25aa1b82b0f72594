-- The first places where a word and another depend one on the other in the tree.
with own as (
    select _tokens.*
    from _tokens
    inner join _forms using (form_id)
    inner join _words using (word_id)
    where _words.word = $word and _tokens.sentence_id <= $last
),

others as (
    select _tokens.*
    from _tokens
    inner join _forms using (form_id)
    where lower($other) in (lower(_forms.form), lower(_forms.lemma))
)

select distinct own.sentence_id, own.position
from own
inner join others using (sentence_id)
anti join _repeats using (sentence_id)
where own.head = others.position or others.head = own.position
order by all
limit $limit;
