-- inputs: sentences
select sentence_id, document_id, text from sentences where not is_gone;
