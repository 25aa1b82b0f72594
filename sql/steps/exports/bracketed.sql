-- The sentences that may define an acronym.
select text
from sentences
where contains(text, '(') and regexp_matches(text, '\( ?[a-z]?[A-Z][A-Za-z0-9-]{1,9} ?\)')
order by sentence_id;
