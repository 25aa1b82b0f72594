-- inputs: changes
select _triples.rowid as row_id, _triples.*
from _triples
semi join changes using (noun_id, relation, predicate_id);
