-- A noun's senses by use, with the predicates that lean most to each.
with uses as (
    select
        concept,
        predicate || '-' || relation as predicate,
        estimate,
        round(estimate * ln(greatest(estimate, 1e-9) / initial), 4) as lean
    from sense_counts
    where
        model = $model and noun = $noun
        and ($predicate is null or predicate = $predicate)
        and ($relation is null or relation = $relation)
),

sums as (
    select
        concept,
        sum(estimate) as estimate,
        list(predicate order by lean desc, predicate asc) filter (
            where estimate >= 0.5 and lean >= 0
        ) as predicates
    from uses
    group by all
)

select
    sums.concept,
    concepts.lemmas,
    sums.estimate,
    sums.estimate / sum(sums.estimate) over () as share,
    array_to_string(sums.predicates[:5], ', ') as predicates
from sums
inner join concepts using (concept)
order by round(sums.estimate, 4) desc, sums.concept asc;
