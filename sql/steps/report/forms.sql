-- inputs: shown
select distinct shown.id, lower(_forms.form) as form
from shown
inner join _words using (word, pos)
inner join _forms using (word_id)
where lower(_forms.form) <> lower(shown.word) and not contains(shown.word, ' ')
union
select id, word || 's' from shown where pos = 'term'
order by all;
