-- inputs: earlier, changes
select noun_id, relation, predicate_id, sum(freq) as freq
from (select * from earlier union all by name select * from changes)
group by all
having sum(freq) > 0;
