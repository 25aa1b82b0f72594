-- The forms that have a letter or a digit. Those that are alike in lower case have one number.
select form_id, min(form_id) over (partition by replace(lower(form), '’', '''')) as number
from _forms
where regexp_matches(form, '[\pL\pN]');
