-- Take out the documents in `doomed`, and all that was read from them.
create or replace temp table doomed_sentences as
select _sentences.sentence_id
from _sentences
semi join doomed using (document_id);

delete from _tokens where sentence_id in (select sentence_id from doomed_sentences);

delete from _occurrences where sentence_id in (select sentence_id from doomed_sentences);

delete from _mentions where sentence_id in (select sentence_id from doomed_sentences);

delete from _sentences where document_id in (select document_id from doomed);

delete from _imported where document_id in (select document_id from doomed);

delete from _metadata where document_id in (select document_id from doomed);

-- A file that has lost some of its documents is no longer what its digest says, so that
-- adding it again reads it anew.
update _sources set digest = 'changed ' || source_id
where
    source_id in (select _documents.source_id from _documents semi join doomed using (document_id));

delete from _documents where document_id in (select document_id from doomed);

delete from _sources
where digest like 'changed %' and source_id not in (select source_id from _documents);

delete from _paths where source_id not in (select source_id from _sources);

delete from _skipped where source_id not in (select source_id from _sources);
