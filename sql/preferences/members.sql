-- For each group, the senses of its slot at or below its top: its own, and those of lower tops.
create or replace temp table top_closure as
select concept_id, ancestor_id from _closure
where ancestor_id in (select top_id from groups);

-- The key is one number so that the join begins from the senses.
create or replace temp table members as
select groups.group_id, split.sense_id
from split
inner join top_closure using (concept_id)
inner join groups
    on
        (split.slot_id::bigint << 32) + top_closure.ancestor_id
        = (groups.slot_id::bigint << 32) + groups.top_id;
