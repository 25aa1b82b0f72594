-- In `informed`, a sense's top is its fine class.
create or replace temp table groups as
select row_number() over (order by slot_id, top_id)::int as group_id, slot_id, top_id
from
    (
        select distinct split.slot_id, classes.fine_id as top_id
        from split
        inner join classes using (concept_id)
    );

-- The key is one number so that the join begins from the senses.
create or replace temp table next_split as
select split.* replace (groups.group_id as group_id)
from split
inner join classes using (concept_id)
inner join groups
    on
        (split.slot_id::bigint << 32) + classes.fine_id
        = (groups.slot_id::bigint << 32) + groups.top_id;

drop table temp.split;

alter table temp.next_split rename to split;
