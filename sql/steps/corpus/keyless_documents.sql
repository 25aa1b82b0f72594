-- Those of the chosen documents that format 1 stored without a key, by input. A row is found in its
-- file by its source; any other document by its number, and checked by its metadata.
-- inputs: chosen
with keyless as (
    select
        _documents.document_id,
        _documents.input_id,
        _documents.source,
        _documents.number,
        list((_metadata.key, _metadata.value)) filter (where _metadata.key is not null) as facts
    from _documents
    semi join chosen using (document_id)
    left join _metadata using (document_id)
    where _documents.key is null
    group by all
)

select
    _inputs.path,
    _inputs.digest,
    _inputs.options,
    _inputs.metadata,
    list((keyless.document_id, keyless.source, keyless.number, keyless.facts)) as documents
from keyless
inner join _inputs using (input_id)
group by all
order by _inputs.path;
