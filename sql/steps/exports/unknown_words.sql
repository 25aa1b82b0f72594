-- The accepted words that may be slips: typing errors, and inflected forms.
-- inputs: decided
select distinct word
from (select unnest([word, other]) as word from decided where decision = 'accept')
where not contains(word, ' ') and word not in (select lower(word) from words)
order by all;
