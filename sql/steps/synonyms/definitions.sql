-- The sentences that may define an acronym.
select sentence_id, text
from sentences
where regexp_matches(text, $pattern)
order by sentence_id;
