-- F(c), for each relation. In `weight`, a pair counts by the square root of its frequency.
-- inputs: split, closure
with own as (
    select
        relation_id,
        concept_id,
        sum(freq * prior) as initial,
        sum(estimate) as estimate,
        sum(estimate / sqrt(freq)) as weight
    from split
    group by all
)

select relation_id, concept_id, initial, estimate, weight
from accumulation(counts := own, closure := closure)
order by relation_id, concept_id;
