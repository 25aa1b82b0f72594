-- The first places of a term in a relation, or with a predicate, that lies outside it.
select _mentions.sentence_id, _mentions.position
from _mentions
inner join occurrences
    on
        _mentions.sentence_id = occurrences.sentence_id
        and _mentions.position = occurrences.noun_position
where
    _mentions.term = $word
    and _mentions.sentence_id <= $last
    and ($relation is null or occurrences.relation = $relation)
    and ($collocate is null or occurrences.predicate = $collocate)
    and _mentions.position + _mentions.words_after - occurrences.predicate_position
    not between 0 and _mentions.word_count - 1
order by all
limit $limit;
