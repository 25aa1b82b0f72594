-- inputs: asked
select row_id from asked where slot_id is not null;
