-- The count of each of a noun's senses in its triples, with the predicates that lean most to it.
with uses as (
    select
        concept,
        predicate || '-' || relation as predicate,
        estimate,
        estimate / sum(estimate) over (partition by sense_counts.predicate, relation) as here,
        sum(estimate) over (partition by concept) / sum(estimate) over () as anywhere
    from sense_counts
    where
        model = $model and noun = $noun
        and ($predicate is null or sense_counts.predicate = $predicate)
        and ($relation is null or relation = $relation)
),

leaning as (
    select *, round(estimate * ln(greatest(here, 1e-9) / anywhere), 4) as lean from uses
)

select
    concept,
    sum(estimate) as estimate,
    list(predicate order by lean desc, round(estimate, 4) desc, predicate asc)
    filter (where estimate >= 0.5 and lean >= 0) as predicates
from leaning
group by all;
