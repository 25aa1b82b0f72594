-- The weighted Jaccard score: Σ min(weight(x,a), weight(y,a)) / Σ max(weight(x,a), weight(y,a)).
-- A word's mass is the sum of its weights, and Σ max = mass(x) + mass(y) − Σ min, so only shared
-- attributes need visiting. `shared` has a row for each, as shared_weights.sql gives them.
-- inputs: shared
with sums as (
    select
        columns('^(model|pos|word|entry_id|mass|other_id)$'),  -- what names the pair
        sum(shared_weight) as sum_of_minima
    from shared
    group by all
)

select
    sums.*,
    others.word as other,
    others.scale,
    sums.mass + others.mass - sums.sum_of_minima as sum_of_maxima,
    sums.sum_of_minima / sum_of_maxima as jaccard
from sums
inner join _entries as others on sums.other_id = others.entry_id;
