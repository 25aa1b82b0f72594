-- F(c,v). The text columns are in the `group by` so that a filter on them reaches the joins.
select
    _models.model,
    _slots.relation,
    _slots.predicate,
    _slots.slot_id,
    _slots.relation_id,
    _slots.freq,
    _slots.total,
    _closure.ancestor_id as concept_id,
    sum(_pairs.freq * _sense_counts.prior) as initial,
    sum(_sense_counts.estimate::double) as estimate
from _models
inner join _slots using (model_id)
inner join _sense_counts using (slot_id)
inner join _pairs using (slot_id, noun_id)
inner join _closure using (concept_id)
group by all;
