-- inputs: tokens
select _forms.form_id, _forms.word_id, counts.freq
from (select form_id, count(*) as freq from tokens group by all) as counts
inner join _forms using (form_id);
