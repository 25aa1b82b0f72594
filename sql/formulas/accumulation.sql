-- F(c) = Σ f(c') over all c' at or below c. The closure has one row for a concept and an ancestor
-- however many paths join them, so a concept counts once.
-- The columns `initial`, `estimate` and `weight` are summed, and all others keep the sums apart:
-- with a column for the predicate, this is F(c,v).
-- A `pair_id` is not kept apart. The ranking reads the extremes, which cost nothing where unused.
-- inputs: counts, closure
with passed_up as (
    select counts.* replace (closure.ancestor_id as concept_id)
    from counts
    inner join closure on counts.concept_id = closure.concept_id
)

select
    * not similar to 'initial|estimate|weight|pair_id',  -- noqa: PRS
    sum(columns('^(initial|estimate|weight)$')),
    min(columns('^(estimate|weight|pair_id)$')) as "min_\1",
    max(columns('^(estimate|weight|pair_id)$')) as "max_\1"
from passed_up
group by all;
