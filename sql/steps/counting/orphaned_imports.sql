select distinct document_id from _imported anti join _documents using (document_id);
