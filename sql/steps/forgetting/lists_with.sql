-- The words that have a lost neighbour.
-- inputs: lost
select distinct entry_id from _neighbours where neighbour_id in (select entry_id from lost);
