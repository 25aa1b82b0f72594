-- inputs: form_counts
select _forms.form_id, lower(_forms.form) as form, form_counts.freq
from form_counts
inner join _forms using (form_id);
