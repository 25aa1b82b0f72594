-- inputs: lost
select entry_id as other_id from lost;
