-- inputs: split, groups
select distinct
    split.slot_id,
    split.concept_id,
    $iteration as iteration,
    coalesce(groups.top_id, (select concept_id from _root)) as top_id
from split
left join groups using (group_id)
order by all;
