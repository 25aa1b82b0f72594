-- Sums that change when the counted texts do, when the stored documents do, and when what is
-- said about them does.
select
    sum(hash(coalesce(_documents.version, concat(digest, options, number)))) filter (
        where _copies.document_id is null
    ) as texts,
    sum(hash(concat(_documents.document_id, ' ', _copies.original_id))) as stored,
    sum(hash(concat(_documents.document_id, _documents.source, _copies.is_listed))) as described,
    count(*) filter (where _documents.document_id <= $last_document) as earlier_documents
from _documents
inner join _inputs using (input_id)
left join _copies using (document_id);
