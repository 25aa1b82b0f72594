-- One row for each class above a predicate's nouns. Needs a filter on predicate.
-- initial: F(c,v), the count at or below the concept, before the first iteration.
-- estimate: F(c,v) after the last.
-- association: The class's share of the predicate's count, over its share of the relation's.
select
    counts.model,
    counts.relation,
    counts.predicate,
    _synsets.concept,
    counts.initial,
    counts.estimate,
    counts.association
from association(class_counts := _class_counts, class_totals := _class_totals) as counts
inner join _synsets using (concept_id);
