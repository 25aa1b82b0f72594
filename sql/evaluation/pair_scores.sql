-- A thesaurus's score for each pair of words that it has, as the mean of the two directions.
-- A model of imported lists gives 0 to a pair that is in neither list.
with known as (
    select
        pairs.row_id,
        one.entry_id,
        two.entry_id as other_id,
        one.mass + two.mass as mass,
        (one.scale + two.scale) / 2 as scale
    from pairs
    inner join _entries as one on pairs.word = one.word
    inner join _entries as two on pairs.other = two.word
    where
        one.model_id = $model_id and two.model_id = $model_id and one.pos = $pos and two.pos = $pos
),

own_contexts as materialized (
    select
        known.row_id, known.other_id, _contexts.attribute_id, _contexts.strength, _attributes.factor
    from known
    inner join _contexts using (entry_id)
    inner join _attributes using (attribute_id)
),

shared as (
    select
        own_contexts.row_id,
        sum((least(own_contexts.strength, _contexts.strength) * own_contexts.factor)::double)
            as weight
    from own_contexts
    inner join _contexts
        on
            own_contexts.other_id = _contexts.entry_id
            and own_contexts.attribute_id = _contexts.attribute_id
    group by all
)

select
    known.row_id,
    coalesce(
        shared.weight / nullif(known.mass - shared.weight, 0) * known.scale,
        list_dot_product(one.vector, two.vector),
        (coalesce(forth.score, 0) + coalesce(back.score, 0)) / 2
    ) as score
from known
left join shared using (row_id)
left join _vectors as one using (entry_id)
left join _vectors as two on known.other_id = two.entry_id
left join
    _neighbours as forth
    on known.entry_id = forth.entry_id and known.other_id = forth.neighbour_id
left join
    _neighbours as back
    on known.other_id = back.entry_id and known.entry_id = back.neighbour_id;
