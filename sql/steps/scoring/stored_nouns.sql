select noun_id, noun from _nouns where model_id = $model_id;
