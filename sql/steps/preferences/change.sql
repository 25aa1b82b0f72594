-- The share of all counts that moved from one sense to another.
-- inputs: split, slots
select coalesce(sum(moved::double), 0) / (2 * (select sum(freq) from slots)) as change from split;
