-- inputs: pairs
select sentence_id, position, last
from pairs
where
    ($relation is null or relation = $relation)
    and ($role is null or role = $role)
    and ($collocate is null or collocate = $collocate);
