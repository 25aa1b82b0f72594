-- A sentence with those around it, and what is known of its document.
select
    others.sentence_id,
    others.text,
    _documents.source,
    (select list([key, value] order by key) from _metadata where document_id = own.document_id)
        as metadata
from _sentences as own
inner join _sentences as others using (document_id)
inner join _documents using (document_id)
where own.sentence_id = $id and others.sentence_id between $id - 3 and $id + 3
order by others.sentence_id;
