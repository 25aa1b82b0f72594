-- Likewise for a term in a relation, or with a predicate, that lies outside it.
select _mentions.sentence_id, _mentions.position
from _mentions
anti join _repeats using (sentence_id)
where
    _mentions.term = $word
    and _mentions.sentence_id <= $last
    and (_mentions.sentence_id, _mentions.position) in (
        select sentence_id, noun_position
        from occurrences
        where
            ($relation is null or relation = $relation)
            and ($collocate is null or predicate = $collocate)
            and noun_position - predicate_position
            not between 1 and len(string_split($word, ' ')) - 1
    )
order by all
limit $limit;
