-- The pair or pairs that each use of a noun counts in.
-- inputs: occurrences, pairs, slots, nouns
with by_ids as (
    select pairs.pair_id, own.word_id as noun_id, slots.relation, predicates.word_id as predicate_id
    from pairs
    inner join slots using (slot_id)
    inner join nouns using (noun_id)
    inner join _words as own on nouns.noun = own.word and own.pos in ('noun', 'name')
    inner join _words as predicates on slots.predicate = predicates.word
    where (own.word_id, predicates.word_id) in (select (noun_id, predicate_id) from _triples)
)

select occurrences.sentence_id, occurrences.noun_position as position, by_ids.pair_id
from occurrences
inner join by_ids using (noun_id, relation, predicate_id);
