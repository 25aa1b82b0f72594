select
    (select coalesce(max(document_id), 0) from _documents) as document_id,
    (select coalesce(max(sentence_id), 0) from _sentences) as sentence_id,
    (select coalesce(max(form_id), -1) from _forms) as form_id,
    (select coalesce(max(word_id), -1) from _words) as word_id;
