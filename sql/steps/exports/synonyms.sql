-- inputs: candidates
select word, list(other order by score desc nulls first, other asc) as others
from candidates
where decision is distinct from 'reject'
group by word
order by word;
