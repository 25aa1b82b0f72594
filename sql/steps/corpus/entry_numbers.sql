-- inputs: forms, words
select
    unnest(forms.places) as place,
    forms.form_id,
    coalesce(forms.word_id, words.word_id, -1) as word_id
from forms
left join words on forms.parsed_word = words.word and forms.pos = words.pos;
