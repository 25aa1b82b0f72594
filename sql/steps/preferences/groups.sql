-- A group is one top of one slot: the senses that get the same factor.
-- inputs: tops
select row_number() over (order by slot_id, top_id)::int as group_id, slot_id, top_id
from (select distinct slot_id, top_id from tops);
