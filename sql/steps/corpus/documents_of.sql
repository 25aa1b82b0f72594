-- inputs: chosen
select _documents.document_id from _documents semi join chosen using (input_id);
