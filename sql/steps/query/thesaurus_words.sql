select word, pos, freq from _entries where model_id = $model_id;
