-- One row for each sense of each pair's noun: the count shared by the prior alone, which is the
-- pair's own if it has one. Every later split has the same columns. `moved` is how much the last
-- iteration changed the estimate.
-- inputs: pairs, priors, pair_priors
with pair_senses as (
    select pairs.*, priors.sense_id, priors.concept_id, priors.prior
    from pairs
    anti join pair_priors using (pair_id)
    inner join priors using (noun_id)
    union all
    select pairs.*, priors.sense_id, priors.concept_id, pair_priors.prior
    from pairs
    inner join pair_priors using (pair_id)
    inner join priors using (sense_id)
)

select
    pair_id,
    slot_id,
    relation_id,
    sense_id,
    concept_id,
    0 as group_id,
    freq,
    prior,
    1::double as factor,
    freq * pair_senses.prior as estimate,
    0::float as moved
from pair_senses
order by pair_id;
