-- For each id among the incoming rows: the row that counts, and the stored document. The last row
-- counts, but a file whose rows were seen before takes no document from another file.
-- inputs: incoming
select
    incoming.*,
    _documents.document_id,
    case
        when incoming.key in (select key from _removed where has_id) then 'removed'
        when _documents.document_id is null then 'new'
        when incoming.was_seen and _documents.input_id <> incoming.input_id then 'same'
        when _documents.version <> incoming.version then 'changed'
        when _documents.source <> incoming.source then 'moved'
        else 'same'
    end as outcome
from incoming
left join _documents on incoming.key = _documents.key and _documents.version is not null
qualify row_number() over (
    partition by incoming.key
    order by
        incoming.was_seen asc,
        incoming.was_seen and _documents.input_id = incoming.input_id desc,
        incoming.place desc
) = 1;
