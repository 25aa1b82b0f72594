-- Verb-object pairs, in an order that does not depend on how the corpus was added.
select
    _triples.noun_id,
    _triples.predicate_id,
    nouns.word as noun,
    verbs.word as verb,
    _triples.freq,
    nouns.pos = 'noun' and nouns.word in (select word from _senses where pos = 'noun') as is_known
from _triples
inner join _words as nouns on _triples.noun_id = nouns.word_id
inner join _words as verbs on _triples.predicate_id = verbs.word_id
where _triples.relation = 'obj'
order by verb, noun;
