select entry_id, freq from _entries where model_id = $model_id and pos = 'noun';
