-- inputs: items
select * from items where slot_id between $first and $last;
