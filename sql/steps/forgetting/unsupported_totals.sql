-- The rows for the classes above some senses that have no noun of their model under them any more.
-- inputs: senses
with above as (
    select * from _closure
    where ancestor_id in (select ancestor_id from _closure semi join senses using (concept_id))
),

used as (
    select _nouns.model_id, _priors.concept_id, _priors.prior as estimate
    from _priors
    inner join _nouns using (noun_id)
),

relations as (
    select distinct model_id, relation_id from _slots
)

select _class_totals.rowid
from _class_totals
inner join relations using (relation_id)
anti join accumulation(counts := used, closure := above) using (model_id, concept_id)
where _class_totals.concept_id in (select ancestor_id from above);
