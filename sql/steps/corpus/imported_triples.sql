-- The imported triples of some documents, without the pairs that are held out.
-- inputs: counted, held_out
select * from _imported
semi join counted using (document_id)
anti join held_out using (noun_id, relation, predicate_id);
