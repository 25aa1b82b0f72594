-- inputs: slots, own_counts
select slots.slot_id, own_counts.* from slots inner join own_counts using (relation_id);
