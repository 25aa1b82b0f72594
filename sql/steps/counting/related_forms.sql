-- The forms whose word may change with the counts of the touched ones, and those that bear on it.
-- inputs: touched
with keys as (
    select distinct unnest([lower(form), lower(parsed_word)]) as key from touched
)

select *, lower(parsed_word) in (select key from keys) as is_in_doubt
from _forms
where is_in_doubt or lower(form) in (select key from keys);
