-- inputs: asked
select distinct slot_id, relation_id from asked where slot_id between $first and $last;
