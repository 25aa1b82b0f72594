-- The split with each sense in the group of its top. Group 0 has those whose top is the root.
-- inputs: split, tops, groups
select split.* replace (coalesce(groups.group_id, 0) as group_id)
from split
left join tops using (slot_id, concept_id)
left join groups using (slot_id, top_id);
