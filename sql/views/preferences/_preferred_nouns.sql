-- With the number of the slot, by which a query reads only its own rows.
select
    _sense_counts.slot_id,
    _models.model,
    _slots.relation,
    _slots.predicate,
    _preferences.rank,
    classes.concept,
    _nouns.noun,
    senses.concept as sense,
    _sense_counts.estimate as estimate
from _models
inner join _slots using (model_id)
inner join _sense_counts using (slot_id)
inner join _closure on _sense_counts.concept_id = _closure.concept_id
inner join _preferences
    -- The key is one number so that the join begins from the senses.
    on
        _slots.slot_id::bigint * 1000000000 + _closure.ancestor_id
        = _preferences.slot_id::bigint * 1000000000 + _preferences.concept_id
inner join _nouns using (noun_id)
inner join _synsets as classes on _preferences.concept_id = classes.concept_id
inner join _synsets as senses on _sense_counts.concept_id = senses.concept_id;
