-- inputs: known
select _entries.entry_id, _entries.model_id from _entries anti join known using (word);
