-- F(top) in each relation, from some rows of the split.
-- inputs: split, top_closure
with own as (
    select relation_id, concept_id, sum(estimate) as estimate from split group by all
)

select relation_id, concept_id, estimate
from accumulation(counts := own, closure := top_closure);
