-- The count of each concept itself, in the slots from $first to $last.
-- inputs: split
select slot_id, relation_id, concept_id, sum(estimate) as estimate
from split
where slot_id between $first and $last
group by all;
