-- inputs: lost
select _entries.entry_id, _entries.model_id from _entries semi join lost using (word);
