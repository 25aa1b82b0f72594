-- A group is one top of one slot: the senses that get the same factor. Group 0 stands for the
-- root of every slot, whose association is 1.
create or replace temp table groups as
select row_number() over (order by slot_id, top_id)::int as group_id, slot_id, top_id
from (select distinct slot_id, top_id from tops_found);

create or replace temp table next_split as
select split.* replace (coalesce(groups.group_id, 0) as group_id)
from split
left join tops_found using (slot_id, concept_id)
left join groups using (slot_id, top_id);

drop table temp.split;

alter table temp.next_split rename to split;
