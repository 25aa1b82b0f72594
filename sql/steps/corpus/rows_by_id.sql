-- For each id among the incoming rows: the last row that has it, and the stored document.
-- inputs: incoming
select
    incoming.*,
    _documents.document_id,
    case
        when incoming.key in (select key from _removed where has_id) then 'removed'
        when _documents.document_id is null then 'new'
        when _documents.version <> incoming.version then 'changed'
        when _documents.source <> incoming.source then 'moved'
        else 'same'
    end as outcome
from incoming
left join _documents on incoming.key = _documents.key and _documents.version is not null
qualify row_number() over (partition by incoming.key order by incoming.place desc) = 1;
