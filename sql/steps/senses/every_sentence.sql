-- inputs: made_up
select sentence_id, document_id from _sentences anti join _repeats using (sentence_id)
union all
select sentence_id, -sentence_id from made_up;
