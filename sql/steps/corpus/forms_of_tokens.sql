-- inputs: tokens
select form_id, word_id, form, lemma, pos, parsed_word, tag, fallback
from _forms
semi join tokens using (form_id)
order by form_id;
