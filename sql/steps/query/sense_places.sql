select sentence_id, position
from _token_senses
anti join _repeats using (sentence_id)
where sense_id in (select unnest($sense_ids));
