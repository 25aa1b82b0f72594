-- The denominator of split.sql for each pair: Σ prior × factor over the senses of its noun.
-- inputs: weighed
select
    columns('^(model|relation|predicate|iteration|noun_id|pair_id)$'),  -- what names the pair
    sum(prior * factor) as norm
from weighed
group by all;
