-- inputs: lost
select distinct _pairs.slot_id from _pairs semi join lost using (noun_id);
