select rank, neighbour, score, freq, wordnet_relation
from similar_words
where
    model = $model and pos = $pos and word = $word
    and ($among is null or list_contains($among, lower(neighbour)))
order by rank
limit $limit;
