-- Each predicate in each relation, with f(v) and Σ f(v) over the nouns that WordNet has.
-- inputs: named_pairs, nouns, priors
with counted as (
    select
        named_pairs.predicate,
        named_pairs.relation,
        coalesce(sum(named_pairs.freq) filter (where known.noun_id is not null), 0) as freq
    from named_pairs
    inner join nouns using (noun)
    left join (select distinct noun_id from priors) as known using (noun_id)
    group by all
),

earlier as (
    select coalesce(max(slot_id), 0) as slots, coalesce(max(relation_id), 0) as relations
    from _slots
)

select
    (row_number() over (order by counted.predicate, counted.relation) + earlier.slots)::int
        as slot_id,
    $model_id as model_id,
    (dense_rank() over (order by counted.relation) + earlier.relations)::int as relation_id,
    counted.relation,
    counted.predicate,
    counted.freq,
    sum(counted.freq) over (partition by counted.relation) as total
from counted
cross join earlier
order by slot_id;
