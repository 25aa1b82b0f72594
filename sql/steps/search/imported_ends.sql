-- The imported triples of some documents, from both ends.
-- inputs: counted
with own as (
    select * from _imported semi join counted using (document_id)
)

select noun_id as word_id, predicate_id as other_id, relation, 'noun' as role, freq from own
union all
select predicate_id, noun_id, relation, 'predicate', freq
from relation_kinds(named := own)
where not is_mutual;
