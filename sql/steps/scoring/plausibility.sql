-- inputs: asked
with each_once as (
    select distinct * exclude (row_id) from asked where slot_id is not null
)

select asked.row_id, scores.score
from asked
inner join plausibility(asked := each_once) as scores using (relation, predicate, noun);
