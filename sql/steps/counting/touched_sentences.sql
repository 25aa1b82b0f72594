-- Those that are new, those whose document has gone, and those of the shifted documents.
-- inputs: shifted
select _sentences.sentence_id, _documents.document_id is null as is_gone
from _sentences
left join _documents using (document_id)
where
    _sentences.sentence_id > $last
    or is_gone
    or _sentences.document_id in (select document_id from shifted);
