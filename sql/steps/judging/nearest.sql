-- The first ten single-word neighbours of each judged word.
-- inputs: words
select entry_id, neighbour_id, row_number() over (partition by entry_id order by rank) as place
from _neighbours
where
    entry_id in (select entry_id from words where rank_from is not null)
    and neighbour_id in (select entry_id from words)
qualify place <= 10;
