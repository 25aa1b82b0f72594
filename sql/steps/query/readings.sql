-- The words that the corpus counts a form as, with how often. The lesser part of a name is counted
-- as no word, and has a row with none.
select _words.word, _forms.pos, sum(_forms.freq) as freq
from _forms
left join _words using (word_id)
where _forms.initials = left($form, 2) and lower(_forms.form) = $form and _forms.freq > 0
group by all
order by freq desc, _words.word asc;
