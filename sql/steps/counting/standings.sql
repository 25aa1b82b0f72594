-- The documents that may have hidden sentences, and why.
select document_id, 'copy' as standing from _copies
union all
select _documents.document_id, 'deduped' as standing
from _documents
inner join _inputs using (input_id)
where _inputs.options ->> 'dedupe' is not null;
