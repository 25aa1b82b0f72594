-- Those of the chosen documents that format 1 stored without a key, with their inputs.
-- inputs: chosen
select
    _inputs.path,
    _inputs.digest,
    _inputs.options,
    list((_documents.source, _documents.document_id)) as documents
from _documents
semi join chosen using (document_id)
inner join _inputs using (input_id)
where _documents.key is null
group by all
order by _inputs.path;
