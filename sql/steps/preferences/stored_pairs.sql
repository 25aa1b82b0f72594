-- The factors are stored in single precision, so the norms are taken from those.
-- inputs: pairs, split
with rounded as (
    select pair_id, prior, factor::float as factor from split
)

select pairs.slot_id, pairs.noun_id, pairs.freq, norms.norm
from pairs
left join split_norm(weighed := rounded) as norms using (pair_id)
order by pairs.pair_id;
