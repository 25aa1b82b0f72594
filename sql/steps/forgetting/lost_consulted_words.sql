-- inputs: known
select word, word as neighbour
from (select distinct unnest([word, neighbour]) as word from _consulted_neighbours)
where word not in (select word from known);
