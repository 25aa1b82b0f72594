-- The share of each sense in a pair: the mean over the pair's uses, without the slightest senses.
-- inputs: use_pairs, use_senses
with sums as (
    select use_pairs.pair_id, use_senses.sense_id, sum(use_senses.share::double) as weight
    from use_pairs
    inner join use_senses using (sentence_id, position)
    group by all
)

select pair_id, sense_id, (weight / sum(weight) over (partition by pair_id))::float as prior
from sums;
