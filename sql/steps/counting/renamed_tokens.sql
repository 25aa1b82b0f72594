-- inputs: forms
select _tokens.sentence_id, _tokens.position, forms.word_id, forms.word
from _tokens
inner join forms using (form_id)
where _tokens.sentence_id > $first;
