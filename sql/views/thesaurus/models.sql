-- One row for each model: a named build with its settings.
-- kind: thesaurus or preferences.
-- preset: The preset that the settings began from, or imported.
-- settings: Everything that the build was told, as JSON.
-- facts: What the build found, as JSON: its size, its search, the share of nouns left out.
-- is_current: False once the corpus has changed since the build.
select
    _models.model,
    _models.kind,
    _models.preset,
    _models.settings,
    _models.facts,
    _models.corpus_version = _file.corpus_version as is_current
from _models
cross join _file;
