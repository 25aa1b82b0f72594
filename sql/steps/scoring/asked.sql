-- The pairs to score, in the model's terms. slot_id and noun_id are null where it lacks them.
-- inputs: questions
select
    questions.*,
    $model_id as model_id,
    $model_id as model,
    slots.slot_id,
    slots.relation_id,
    nouns.noun_id
from questions
left join (select * from _slots where model_id = $model_id) as slots using (relation, predicate)
left join (select * from _nouns where model_id = $model_id) as nouns using (noun);
