-- inputs: forms, words
select
    forms.* exclude (place, places, word_id),
    forms.parsed_lemma as lemma,
    coalesce(words.word_id, -1) as word_id,
    0 as freq,
    left(lower(forms.form), 2) as initials
from forms
left join words on forms.parsed_word = words.word and forms.pos = words.pos
where forms.word_id is null;
