-- The next split: each sense gets the factor of its group.
-- inputs: last, factors
with with_factors as not materialized (
    select last.* exclude (factor, estimate, moved), last.estimate as previous, factors.factor
    from last
    inner join factors using (group_id)
),

pair_norms as (
    select * from split_norm(weighed := with_factors)
)

select * exclude (previous, norm, initial), abs(estimate - previous)::float as moved
from split(weighed := with_factors, norms := pair_norms);
