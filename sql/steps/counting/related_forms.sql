-- The forms whose word may change with the counts of the touched ones.
-- inputs: touched
with keys as (
    select unnest([lower(form), lower(parsed_word)]) as key from touched
)

select *
from _forms
where
    form_id in (
        select form_id from _forms
        where (pos = 'name' or fallback <> '') and lower(parsed_word) in (select key from keys)
    );
