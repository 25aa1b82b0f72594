-- One row for each sense of the noun of each triple: its share of the triple's count.
-- initial: The share before the first iteration: even, or by the prior.
-- estimate: The share after the last.
select
    _models.model,
    _slots.relation,
    _slots.predicate,
    _nouns.noun,
    _synsets.concept,
    _sense_counts.initial,
    _sense_counts.estimate
from _sense_counts
inner join _slots using (slot_id)
inner join _models on _slots.model_id = _models.model_id
inner join _nouns using (noun_id)
inner join _synsets using (concept_id);
