-- The busiest relations first, and in each the best collocates.
-- inputs: collocations
with collocates as (
    select relation, role, heading, collocate, collocate_pos, freq, log_dice
    from collocations
    where
        word = $word
        and pos = $pos
        and ($relation is null or relation = $relation)
        and freq >= $min_freq
),

-- The lowest score that is shown spares sorting the rest. `max` lists under a million values.
busiest as (
    select
        relation,
        role,
        sum(freq) as total,
        count(*) over () as relations,
        sum(count(*)) over ()::bigint as collocations,
        if($limit < 999999, list_min(max(log_dice, least($limit, 999999))), null) as bar
    from collocates
    group by relation, role
    order by total desc, relation asc, role asc
    limit $groups
)

select heading, relation, collocate, freq, log_dice, relations, collocations
from collocates
inner join busiest using (relation, role)
where bar is null or log_dice >= bar
qualify
    row_number()
        over (partition by relation, role order by log_dice desc, collocate asc, collocate_pos asc)
    <= $limit
order by total desc, relation asc, role asc, log_dice desc, collocate asc, collocate_pos asc;
