-- Attributes go by spelling alone: public the adjective and public the noun are one text.
select word_id, word, pos, min(word_id) over (partition by word) as text_id
from _words;
