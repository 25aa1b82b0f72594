-- The senses of the slots from $first to $last that are seen twice. In `weight` a pair counts by
-- the square root of its frequency, so that many nouns outweigh one frequent noun.
-- inputs: split, slots
select slot_id, concept_id, pair_id, estimate, estimate / sqrt(freq) as weight
from split
where slot_id between $first and $last and slot_id in (select slot_id from slots where freq >= 2);
