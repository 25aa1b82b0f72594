-- inputs: level
select slot_id, concept_id, top_id from level where is_stopped;
