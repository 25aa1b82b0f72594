-- The triples to learn from, with words as text.
create or replace temp view triples_used as
select
    corpus_triples.relation,
    corpus_triples.predicate_id,
    nouns.word as noun,
    corpus_triples.freq
from corpus_triples
inner join _words as nouns on corpus_triples.noun_id = nouns.word_id
where
    nouns.pos in ('noun', 'name')
    and (
        corpus_triples.relation in ('subj', 'obj', 'amod') or corpus_triples.relation like 'prep%'
    );

create or replace temp table corrections as
select * from triples_used limit 0;
