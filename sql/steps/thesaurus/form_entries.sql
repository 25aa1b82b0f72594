-- inputs: forms, headwords
select
    forms.form_id,
    forms.text_id,
    coalesce(headwords.entry_id, -1) as entry_id,
    forms.pos in ('noun', 'name', 'verb', 'adj') as is_content
from forms
left join headwords using (word, pos);
