-- inputs: counted
select sentence_id, document_id, size
from _sentences
semi join counted using (document_id)
anti join _repeats using (sentence_id);
