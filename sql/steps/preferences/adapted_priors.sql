-- Move each noun's prior towards the split that its predicates gave it, the more so the more of
-- them it has. A pair counts by the square root of its frequency.
-- inputs: priors, split
with evidence as (
    select sense_id, sum(estimate / sqrt(freq)) as weight from split group by all
)

select
    priors.* replace (
        (evidence.weight + $prior_pairs * priors.prior)
        / (sum(evidence.weight) over (partition by priors.noun_id) + $prior_pairs) as prior
    )
from priors
inner join evidence using (sense_id)
order by priors.sense_id;
