-- The first places of a word, a term or a collocation, up to the sentence $last.
select sentence_id, position
from _places
anti join _repeats using (sentence_id)
where
    kind = $kind
    and word = $word
    and ($pos is null or pos = $pos)
    and ($relation is null or relation = $relation)
    and ($collocate is null or collocate = $collocate)
    and sentence_id <= $last
order by sentence_id, position
limit $limit;
