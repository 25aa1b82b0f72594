-- The sentences from $first to $last of some inputs.
-- inputs: chosen
select _sentences.sentence_id, _sentences.document_id, _sentences.text
from _sentences
inner join _documents using (document_id)
semi join chosen using (input_id)
where _sentences.sentence_id between $first and $last
order by _sentences.sentence_id;
