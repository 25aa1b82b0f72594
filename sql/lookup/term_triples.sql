-- What the view `sketches` reads, for a term: its noun's triples with words outside the term.
create or replace temp table term_triples as
select -2 as noun_id, _occurrences.relation, _occurrences.predicate_id, count(*)::double as freq
from _mentions
inner join _occurrences
    on
        _mentions.sentence_id = _occurrences.sentence_id
        and _mentions.position = _occurrences.noun_position
anti join _repeats on _mentions.sentence_id = _repeats.sentence_id
where
    _mentions.term = $term
    and _occurrences.predicate_position
    not between _mentions.position - _mentions.word_count + 1 and _mentions.position
group by all;

create or replace temp table _words as
select * from _words semi join term_triples on _words.word_id = term_triples.predicate_id
union all
select -2, term, 'term', freq from _terms where term = $term;

create or replace temp view _triples as
select * from term_triples;
