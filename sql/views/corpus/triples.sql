-- One row for each noun, relation and predicate that occur together.
-- noun_pos: noun or name; pron for a pronoun in an imported table, which no model uses.
-- freq: The occurrences counted, plus the counts of imported triples.
select
    nouns.word as noun,
    nouns.pos as noun_pos,
    _triples.relation,
    predicates.word as predicate,
    predicates.pos as predicate_pos,
    _triples.freq
from _triples
inner join _words as nouns on _triples.noun_id = nouns.word_id
inner join _words as predicates on _triples.predicate_id = predicates.word_id;
