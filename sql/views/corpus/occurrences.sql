-- One row for each time that a noun stands in a relation to a predicate in the text.
-- noun_position: The position of the noun's token.
-- predicate_position: The position of the predicate's token.
select
    _occurrences.sentence_id,
    _occurrences.noun_position,
    _occurrences.relation,
    _occurrences.predicate_position,
    _sentences.document_id,
    nouns.word as noun,
    predicates.word as predicate,
    nouns.pos as noun_pos,
    predicates.pos as predicate_pos
from _occurrences
inner join _words as nouns on _occurrences.noun_id = nouns.word_id
inner join _words as predicates on _occurrences.predicate_id = predicates.word_id
inner join _sentences using (sentence_id)
anti join _repeats using (sentence_id);
