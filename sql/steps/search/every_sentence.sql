select sentence_id, document_id, size from _sentences anti join _repeats using (sentence_id);
