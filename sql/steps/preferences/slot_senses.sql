-- The count of each concept itself, in each slot.
-- inputs: split
select slot_id, relation_id, concept_id, sum(estimate) as estimate
from split
group by all;
