select relation, concept, iteration, estimate, label
from _class_trace
inner join concepts using (concept)
where
    model = $model
    and relation = $relation
    and predicate = $predicate
    and list_contains($concepts, concept)
order by list_position($concepts, concept), iteration;
