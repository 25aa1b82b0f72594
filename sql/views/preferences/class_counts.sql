-- One row for each class above a predicate's nouns. Needs a filter on predicate.
-- initial: F(c,v), the count at or below the concept, before the first iteration.
-- estimate: F(c,v) after the last.
-- association: The class's share of the predicate's count, over its share of the relation's.
select
    _class_counts.model,
    _class_counts.relation,
    _class_counts.predicate,
    _synsets.concept,
    _class_counts.initial,
    _class_counts.estimate,
    (_class_counts.estimate / _class_counts.freq)
    / (nullif(_class_totals.estimate, 0) / _class_counts.total) as association
from _class_counts
inner join _class_totals using (relation_id, concept_id)
inner join _synsets using (concept_id);
