-- `lists` has the columns of `similar_words`.
-- inputs: lists
select rank, neighbour, score, freq, wordnet_relation
from lists
where
    model = $model and pos = $pos and word = $word
    and ($among is null or list_contains($among, lower(neighbour)))
order by rank
limit $limit;
