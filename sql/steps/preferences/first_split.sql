-- One row for each sense of each pair's noun: the count shared by the prior alone. Every later
-- split has the same columns. `moved` is how much the last iteration changed the estimate.
-- inputs: pairs, priors
select
    row_number() over (order by pairs.pair_id, priors.sense_id)::int as row_id,
    pairs.pair_id,
    pairs.slot_id,
    pairs.relation_id,
    priors.sense_id,
    priors.concept_id,
    0 as group_id,
    pairs.freq,
    priors.prior,
    1::double as factor,
    pairs.freq * priors.prior as estimate,
    0::float as moved
from pairs
inner join priors using (noun_id)
order by row_id;
