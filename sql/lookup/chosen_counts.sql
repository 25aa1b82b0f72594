-- What the view `keywords` reads, for the documents in `chosen_documents`.
create or replace temp view _metadata as
select document_id, 'where' as key, '' as value from chosen_documents;
