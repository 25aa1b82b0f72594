-- One row for each document: a file, or a row of a table.
-- copy_of: For a file with metadata of its own but the same content as another, the document that
--   has the sentences; otherwise null.
select _documents.document_id, _documents.source, _copies.original_id as copy_of
from _documents
left join _copies using (document_id)
where _copies.is_listed is not false;
