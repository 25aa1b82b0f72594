-- Ranges of slots with about $size pairs each, so that memory does not grow with the corpus.
-- inputs: pairs
select min(slot_id) as first, max(slot_id) as last
from (select slot_id, min(pair_id) // $size as chunk from pairs group by all)
group by chunk
order by chunk;
