-- Each concept's share of all counts, with its first parent. Here, as in the factors, a pair counts
-- by the square root of its frequency.
-- inputs: split, closure
with own as (
    select concept_id, sum(estimate / sqrt(freq)) as weight from split group by all
),

first_parents as (
    select concept_id, min(parent_id) as parent_id from _hypernyms group by all
)

select
    classes.concept_id,
    first_parents.parent_id,
    classes.weight / (select sum(weight) from own) as share
from accumulation(counts := own, closure := closure) as classes
left join first_parents using (concept_id);
