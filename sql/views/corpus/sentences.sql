-- One row for each sentence, without those of copied files and the repeats that --dedupe hides.
-- text: The sentence, with single spaces for line ends and with ligatures opened.
select _sentences.sentence_id, _sentences.document_id, _sentences.text
from _sentences
anti join _repeats using (sentence_id);
