-- Of an input that was read again, the earlier documents go, except rows that have ids. Of
-- one that could not be read to its end, the new documents go.
-- inputs: readings
select _documents.document_id
from _documents
inner join readings using (input_id)
where
    case
        when readings.has_failed then _documents.document_id > $last_document
        else _documents.document_id <= $last_document and _documents.version is null
    end;
