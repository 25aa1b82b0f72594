-- inputs: chosen
select _sentences.sentence_id from _sentences semi join chosen using (document_id);
