select
    concat_ws(chr(0), _forms.form, _forms.lemma, _forms.pos, coalesce(_words.word, '')) as entry,
    _forms.form_id,
    _forms.word_id
from _forms
left join _words using (word_id);
