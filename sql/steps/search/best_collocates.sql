-- The best collocates in the busiest relations. Without a $min_freq, a pair must be seen twice,
-- unless the word has no such pair.
-- inputs: collocations
with frequent as (
    select *, sum(freq) over (partition by relation, role) as total
    from collocations
    qualify freq >= coalesce($min_freq, if(max(freq) over () >= 2, 2, 0))
)

select
    *,
    dense_rank() over (order by total desc, relation asc, role asc) as group_rank,
    row_number() over (
        partition by relation, role
        order by if($sort = 'freq', freq, 0) desc, log_dice desc, collocate asc
    ) as rank
from frequent
qualify rank <= $limit and group_rank <= $groups;
