-- The triples of nouns and names, with the noun as text.
-- inputs: triples
select triples.relation, triples.predicate_id, _words.word as noun, triples.freq
from triples
inner join _words on triples.noun_id = _words.word_id
where _words.pos in ('noun', 'name');
