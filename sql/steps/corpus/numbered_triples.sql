-- inputs: triples, words
select
    triples.document_id,
    nouns.word_id as noun_id,
    triples.relation,
    predicates.word_id as predicate_id,
    triples.freq
from triples
inner join words as nouns on triples.noun = nouns.word and triples.noun_pos = nouns.pos
inner join words as predicates
    on triples.predicate = predicates.word and triples.predicate_pos = predicates.pos;
