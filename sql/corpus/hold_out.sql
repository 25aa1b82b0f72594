-- Hide the pairs in `held_out`. A sentence that has one goes whole, since its other triples
-- and its word order would give the pair away.
create or replace temp table sentences_held_out as
select sentence_id from hidden_sentences
union
select sentence_id from _occurrences semi join held_out using (noun_id, relation, predicate_id);

create or replace temp view hidden_sentences as
select sentence_id from sentences_held_out;

create or replace temp table imported_kept as
select * from corpus_imported anti join held_out using (noun_id, relation, predicate_id);

create or replace temp view corpus_imported as
select * from imported_kept;
