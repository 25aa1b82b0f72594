-- A thesaurus's score for each pair of words that it has, as the mean of the two directions.
-- A model of imported lists gives 0 to a pair that is in neither list.
-- inputs: pairs
with known as (
    select pairs.row_id, one.entry_id, one.mass, one.scale, two.entry_id as wanted_id
    from pairs
    inner join _entries as one on pairs.word = one.word
    inner join _entries as two on pairs.other = two.word
    where
        one.model_id = $model_id and two.model_id = $model_id and one.pos = $pos and two.pos = $pos
),

each_pair as (
    select entry_id, wanted_id as other_id from known
    union
    select wanted_id, entry_id from known
),

each_once as (
    select distinct entry_id, mass, wanted_id from known
),

blended as (
    select * from blend(pairs := each_pair)
),

in_common as (
    select * from shared_weights(words := each_once) where other_id = wanted_id
)

select
    known.row_id,
    coalesce(
        scores.jaccard * (known.scale + scores.scale) / 2,
        (blended.score + blended_back.score) / 2,
        list_dot_product(one.vector, two.vector),
        (coalesce(forth.score, 0) + coalesce(back.score, 0)) / 2
    ) as score
from known
left join jaccard(shared := in_common) as scores
    on known.entry_id = scores.entry_id and known.wanted_id = scores.other_id
left join blended on known.entry_id = blended.entry_id and known.wanted_id = blended.other_id
left join blended as blended_back
    on known.wanted_id = blended_back.entry_id and known.entry_id = blended_back.other_id
left join _vectors as one on known.entry_id = one.entry_id
left join _vectors as two on known.wanted_id = two.entry_id
left join _neighbours as forth
    on known.entry_id = forth.entry_id and known.wanted_id = forth.neighbour_id
left join _neighbours as back
    on known.wanted_id = back.entry_id and known.entry_id = back.neighbour_id;
