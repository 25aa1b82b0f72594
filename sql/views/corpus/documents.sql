-- One row for each document: a file, or a row of a table.
select document_id, source
from _documents;
