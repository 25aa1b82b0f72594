-- The first and the last entry of each part of speech.
-- inputs: headwords
select min(entry_id) as first, max(entry_id) as last from headwords group by pos order by first;
