-- F(c) of the classes that still have a noun of their model under them.
with used as (
    select _nouns.model_id, _priors.concept_id, _priors.prior as estimate
    from _priors
    inner join _nouns using (noun_id)
),

relations as (
    select distinct model_id, relation_id from _slots
)

select _class_totals.*
from _class_totals
inner join relations using (relation_id)
semi join accumulation(counts := used, closure := _closure) using (model_id, concept_id)
order by all;
