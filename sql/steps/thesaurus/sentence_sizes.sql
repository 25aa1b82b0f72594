select sentence_id, size from _sentences;
