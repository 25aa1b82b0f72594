select _sentences.sentence_id from _sentences anti join _documents using (document_id);
