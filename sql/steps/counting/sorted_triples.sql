-- Bands of nouns, each sorted by predicate: a look-up from either end reads few row groups.
-- inputs: counts
select * from counts
order by floor(log2(noun_id + 1))::tinyint, predicate_id;
