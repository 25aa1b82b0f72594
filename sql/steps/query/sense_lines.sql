-- The first of the places; with a $relation or a $collocate, once for each such occurrence.
-- inputs: places
select sentence_id, position from places where $relation is null and $collocate is null
union all
select sentence_id, position
from _places
semi join places using (sentence_id, position)
where
    kind = 'pair'
    and word = $word
    and ($relation is not null or $collocate is not null)
    and ($relation is null or relation = $relation)
    and ($collocate is null or collocate = $collocate)
order by all
limit $limit;
