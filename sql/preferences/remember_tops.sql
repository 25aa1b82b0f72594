insert into top_history
select distinct split.slot_id, split.concept_id, $iteration, coalesce(groups.top_id, root.root_id)
from split
cross join root
left join groups using (group_id);
