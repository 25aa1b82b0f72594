select word, list(other order by score desc nulls first, other asc) as others
from candidates
where decision = 'accept' or (decision is null and not $accepted_only)
group by word
order by word;
