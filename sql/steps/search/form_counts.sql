-- inputs: tokens
select _forms.* replace (counts.freq as freq)
from _forms
inner join (select form_id, count(*) as freq from tokens group by all) as counts using (form_id);
