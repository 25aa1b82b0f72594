-- The closure between rows of the split and groups: each sense, with the group of every other top
-- of its slot that lies at or above it. The key is one number so that the join begins from the
-- senses.
-- inputs: split, top_closure, groups
select (split.pair_id::bigint << 32) + split.sense_id as concept_id, groups.group_id as ancestor_id
from split
inner join top_closure using (concept_id)
inner join groups
    on
        (split.slot_id::bigint << 32) + top_closure.ancestor_id
        = (groups.slot_id::bigint << 32) + groups.top_id
where groups.group_id <> split.group_id;
