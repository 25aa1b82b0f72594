-- The parents whose children differ significantly in how much a slot takes them.
-- inputs: tests
select slot_id, parent_id from tests where is_significant;
