-- The busiest relations first, and in each the best collocates.
with ranked as (
    select
        *,
        sum(freq) over (partition by relation, role) as total,
        row_number()
            over (
                partition by relation, role order by log_dice desc, collocate asc, collocate_pos asc
            )
            as place
    from sketches
    where
        word = $word
        and pos = $pos
        and ($relation is null or relation = $relation)
        and freq >= $min_freq
)

select heading, relation, collocate, freq, log_dice
from ranked
where place <= $limit
qualify dense_rank() over (order by total desc, relation asc, role asc) <= $groups
order by total desc, relation asc, role asc, place asc;
