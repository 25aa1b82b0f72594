-- inputs: split, slots
select slot_id, relation_id, concept_id, estimate from split semi join slots using (slot_id);
