-- inputs: split, groups
select
    split.slot_id,
    split.sense_id,
    coalesce(groups.top_id, (select concept_id from _root)) as top_id,
    split.factor
from split
left join groups using (group_id)
order by split.slot_id, split.group_id, split.sense_id;
