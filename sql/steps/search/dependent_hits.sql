-- The hits that depend on a word outside them, or it on them.
-- inputs: hits
select distinct hits.*
from hits
inner join _tokens as own using (sentence_id, position)
inner join _tokens as others using (sentence_id)
where
    others.form_id in (
        select form_id from _forms where lower($other) in (lower(form), lower(lemma))
    )
    and others.position not between hits.position and hits.last
    and (own.head = others.position or others.head = own.position);
