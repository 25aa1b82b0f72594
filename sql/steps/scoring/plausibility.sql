-- inputs: asked
with each_once as (
    select distinct * exclude (row_id) from asked where slot_id is not null
),

each_noun as (
    select distinct model, noun, noun_id from asked
)

select asked.row_id, scores.score, scores.* exclude (score)
from asked
inner join plausibility(asked := each_once, nouns := each_noun) as scores
    using (relation, predicate, noun);
