"""Build models, one transaction each."""

from typing import Any

from pysem import models, progress
from pysem.errors import PysemError, TooLittleData
from pysem.settings import PRESETS, PreferenceSettings, Settings, kind_of, presets_of, restore
from pysem.store.database import Database


def build(db: Database, name: str, settings: Settings) -> None:
    if isinstance(settings, PreferenceSettings):
        from pysem.preferences.building import build_preferences as builder

        models.check_name(db, name, "preferences")
        if settings.thesaurus:
            _update_thesaurus(db, settings.thesaurus)
    else:
        from pysem.thesaurus.building import build_thesaurus as builder  # type: ignore[assignment]
    with progress.stage(name) as outcome, db.transaction():
        facts = builder(db, name, settings)  # type: ignore[arg-type]
        outcome.append(_summary(facts))


def catch_up(db: Database, presets: list[str] | None) -> None:
    """Build the presets that are missing, and rebuild every model that is behind the corpus.

    With `presets`, only those; otherwise one that the corpus is too small for is passed over.
    """
    stored = {model.name: model for model in models.every(db)}
    due = {name: settings for name, settings in PRESETS.items() if name in (presets or PRESETS)}
    for name, model in stored.items():
        due.pop(name, None)
        if not model.is_current and model.preset in (presets or PRESETS):
            due[name] = restore(model.settings)
    for name, settings in sorted(due.items(), key=lambda item: kind_of(item[1]) != "thesaurus"):
        try:
            build(db, name, settings)
        except TooLittleData as error:
            if presets:
                raise
            progress.log.info(f"{name}: not built, since {error}")
    if not models.every(db):
        raise PysemError("the corpus is too small for any model: add more text")


def _update_thesaurus(db: Database, name: str) -> None:
    """The thesaurus that a preference model consults, built first if it is missing or behind."""
    stored = [model for model in models.every(db) if model.name == name]
    if stored or name not in presets_of("thesaurus"):
        model = models.find(db, "thesaurus", name)
        if model.is_current or model.preset == "imported":
            return
    try:
        build(db, name, restore(stored[0].settings) if stored else PRESETS[name])
    except TooLittleData:
        progress.log.info("There is too little text for a thesaurus; scores use WordNet alone")


def _summary(facts: dict[str, Any]) -> str:
    if "pairs" in facts:
        return f"{facts['pairs']:,} pairs, {facts['left_out']:.1%} of counts outside WordNet"
    recall = facts.get("recall_at_10")
    return f"{facts['words']:,} words" + (f", pruned with recall {recall:.3f}" if recall else "")
