-- One row for each of the classes that a predicate prefers, best first. No class in a list lies
-- above another.
-- estimate: The predicate's count at or below the concept.
-- association: The class's share of the predicate's count, over its share of the relation's.
-- score: What the list is ranked by: it rises with the association and with the number of nouns.
select
    _models.model,
    _slots.relation,
    _slots.predicate,
    _preferences.rank,
    _synsets.concept,
    _preferences.estimate::double as estimate,
    _preferences.association::double as association,
    _preferences.score::double as score,
    _synsets.lemmas,
    _synsets.label
from _preferences
inner join _slots using (slot_id)
inner join _models using (model_id)
inner join _synsets using (concept_id);
