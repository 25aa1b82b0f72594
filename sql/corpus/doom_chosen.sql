create or replace temp table doomed as
select _documents.document_id
from _documents
semi join chosen_documents using (document_id)
where
    $anywhere
    or _documents.source_id in (select unnest($source_ids::int[]))
    or _documents.source in (select unnest($sources::varchar[]));
