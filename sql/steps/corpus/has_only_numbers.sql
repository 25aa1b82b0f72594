-- Whether every value of a key is a number or a word for a missing value.
select bool_and(try_cast(value as double) is not null) as has_only_numbers
from _metadata
where lower(key) = $key and not list_contains($missing, lower(value));
