-- The share of all counts whose noun is not in WordNet.
-- inputs: slots, pairs
select 1 - (select sum(freq) from slots) / sum(freq) as left_out from pairs;
