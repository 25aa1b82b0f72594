-- The model's pairs in the relations that are asked about.
-- inputs: asked
select row_number() over ()::int as pair_id, _slots.relation_id, _pairs.* exclude (norm)
from _pairs
inner join _slots using (slot_id)
where _slots.relation_id in (select relation_id from asked);
