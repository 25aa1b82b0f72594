-- Each form as the word that the tagger made of it.
-- inputs: spellings
select _forms.form_id, spellings.*
from _forms
inner join spellings using (word_id);
