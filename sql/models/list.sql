select
    _models.model_id,
    _models.model,
    _models.kind,
    _models.preset,
    _models.settings,
    _models.facts,
    _models.corpus_version = _file.corpus_version as is_current
from _models
cross join _file
order by
    contains(_models.settings, '"where": "') asc,
    list_position($best_first, _models.preset) asc nulls last,
    _models.model <> _models.preset asc,
    _models.model asc;
