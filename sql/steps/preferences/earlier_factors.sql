-- inputs: groups, factors
select groups.slot_id, groups.top_id, $iteration as iteration, factors.factor
from groups
inner join factors using (group_id)
where factors.factor <> 1;
