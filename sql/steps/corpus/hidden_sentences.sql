-- The sentences that a build does not see. One with a held-out pair goes whole, since its other
-- triples and its word order would give the pair away.
-- inputs: counted, held_out
select sentence_id from _repeats
union
select sentence_id from _sentences anti join counted using (document_id)
union
select sentence_id from _occurrences semi join held_out using (noun_id, relation, predicate_id);
