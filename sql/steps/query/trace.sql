select relation, concept, iteration, estimate
from _class_trace
where
    model = $model
    and relation = $relation
    and predicate = $predicate
    and list_contains($concepts, concept)
order by list_position($concepts, concept), iteration;
