-- inputs: forms
select distinct lower(form) as form from forms where not is_used and form_id <= $last;
