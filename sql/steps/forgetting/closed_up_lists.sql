-- Their lists without the lost words, with no gap in the ranks.
-- inputs: touched, lost
select * replace (row_number() over (partition by entry_id order by rank) as rank)
from _neighbours
semi join touched using (entry_id)
where neighbour_id not in (select entry_id from lost)
order by all;
