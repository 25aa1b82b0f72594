-- inputs: occurrences, imported
select noun_id, relation, predicate_id, sum(freq) as freq
from (
    select noun_id, relation, predicate_id, 1::double as freq from occurrences
    union all
    select noun_id, relation, predicate_id, freq from imported
)
group by all;
