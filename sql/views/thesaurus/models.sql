-- One row for each model: a named build with its settings.
-- kind: thesaurus or preferences.
-- preset: The preset that the settings began from, or imported.
-- settings: Every setting of the build, as JSON.
-- facts: What the build found, as JSON: its size, its search, the share of nouns left out.
-- is_current: False once the corpus has changed since the build.
-- is_default: True for the model of each kind that commands use when none is named.
-- built_at: When it was built, in UTC; null if version 1.0 built it.
select
    _models.model,
    _models.kind,
    _models.preset,
    _models.settings,
    _models.facts,
    _models.is_current,
    _model_order.place = min(_model_order.place) over (partition by _models.kind) as is_default,
    _models.built_at
from _models
inner join _model_order using (model_id);
