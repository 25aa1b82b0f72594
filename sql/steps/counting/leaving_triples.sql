-- inputs: occurrences
select noun_id, relation, predicate_id, -1::double as freq from occurrences where was_counted;
