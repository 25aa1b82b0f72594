-- The nouns of `_every_pair`.
select _models.model, _nouns.noun, _nouns.noun_id
from _models
inner join _nouns using (model_id)
where _models.scoring = 'plausibility';
