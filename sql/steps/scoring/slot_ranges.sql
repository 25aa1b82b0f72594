-- Ranges with $size asked slots each.
-- inputs: asked
select min(slot_id) as first, max(slot_id) as last
from (
    select slot_id, row_number() over (order by slot_id) // $size as chunk
    from (select distinct slot_id from asked where slot_id is not null)
)
group by chunk;
