-- A word's neighbours in two models: those high in either, with their rank in each.
with every_neighbour as (
    select neighbour, rank as first_rank, other_rank as second_rank
    from neighbour_changes
    where model = $model and other = $other and pos = $pos and word = $word and rank <= $limit
    union
    select neighbour, other_rank, rank
    from neighbour_changes
    where model = $other and other = $model and pos = $pos and word = $word and rank <= $limit
)

select
    case when second_rank is null then $model when first_rank is null then $other else 'both' end
        as found_in,
    neighbour,
    first_rank as rank,
    second_rank as other_rank
from every_neighbour
order by second_rank is null, first_rank is null, least(first_rank, second_rank), neighbour;
