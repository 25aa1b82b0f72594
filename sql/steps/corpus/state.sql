-- Sums that change when the counted texts do, when what is stored or hidden does, and when what is
-- said about the documents does.
select
    sum(hash(coalesce(_documents.version, concat(digest, options, number)))) filter (
        where _copies.document_id is null
    ) as texts,
    [
        sum(hash(concat(_documents.document_id, ' ', original_id, ' ', options ->> 'dedupe'))),
        (select count(*) from _sentences),
        (select count(*) from _imported)
    ] as stored,
    sum(hash(concat(_documents.document_id, _documents.source, _copies.is_listed))) as described
from _documents
inner join _inputs using (input_id)
left join _copies using (document_id);
