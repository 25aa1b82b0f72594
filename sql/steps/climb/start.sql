-- Start with top = c. In a slot with no barrier every climb reaches the root, so none is begun.
-- inputs: starts, barriers
select starts.slot_id, starts.concept_id, starts.concept_id as top_id
from starts
semi join barriers using (slot_id);
