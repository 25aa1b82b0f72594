-- inputs: level
select slot_id, concept_id, parent_id as top_id from level where not is_stopped;
