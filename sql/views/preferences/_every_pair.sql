-- Each slot with each noun. As a view and not a CTE, it is never computed before it is filtered.
select
    _models.model,
    _slots.relation,
    _slots.predicate,
    _nouns.noun,
    _models.model_id,
    _slots.relation_id,
    _slots.slot_id,
    _nouns.noun_id
from _models
inner join _slots using (model_id)
inner join _nouns using (model_id)
where _models.scoring = 'plausibility';
