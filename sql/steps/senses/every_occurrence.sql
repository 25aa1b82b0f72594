-- inputs: occurrences, made_up
select sentence_id, noun_position, relation, predicate_position, noun_id, predicate_id
from occurrences
union all
select sentence_id, noun_position, relation, predicate_position, noun_id, predicate_id
from made_up;
