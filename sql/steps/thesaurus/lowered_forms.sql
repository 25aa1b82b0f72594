-- inputs: tokens
select _forms.form_id, lower(_forms.form) as form, counts.freq
from (select form_id, count(*) as freq from tokens group by all) as counts
inner join _forms using (form_id);
