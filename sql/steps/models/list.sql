select model_id, model, kind, preset, settings, facts, is_current, built_at
from _models
inner join _model_order using (model_id)
order by _model_order.place;
