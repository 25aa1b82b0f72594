create or replace temp table wanted as
select slot_id, relation_id from slots where slot_id between $first and $last;
