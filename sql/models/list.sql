select _models.model_id, models.*
from models
inner join _models using (model)
order by
    contains(_models.settings, '"where": "') asc,
    list_position($best_first, _models.preset) asc nulls last,
    _models.model <> _models.preset asc,
    _models.model asc;
