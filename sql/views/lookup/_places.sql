-- Where each word stands.
select _words.word, _words.pos, _tokens.sentence_id, _tokens.position
from _words
inner join _forms using (word_id)
inner join _tokens using (form_id);
