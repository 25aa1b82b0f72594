-- A predicate's relations: the objects if there are many, and then the commonest.
select relation, slot_id
from _slots
where model_id = $model_id and predicate = $predicate
order by freq * if(relation = 'obj', 4, 1) desc, relation asc;
