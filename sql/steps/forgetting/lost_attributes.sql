-- Those that name a lost word, or a preposition that is in no form and no relation.
-- inputs: lost
with labels as (
    select *, regexp_extract(prefix || suffix, '(?:prep|nmod)_([^:]+)', 1) as preposition
    from (select distinct prefix, suffix from _attributes)
    where preposition <> ''
),

in_no_relation as (
    select * from labels
    where preposition not in (
        select substr(relation, strpos(relation, '_') + 1)
        from (select distinct relation from _triples)
    )
)

select attribute_id from _attributes semi join lost using (word) where prefix <> 'spelling:'
union
select attribute_id
from _attributes
semi join (
    select * from in_no_relation
    anti join _forms on left(preposition, 2) = initials and preposition = lower(form)
) as lost_labels using (prefix, suffix);
