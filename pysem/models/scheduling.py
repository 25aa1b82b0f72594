"""Build the models that are asked for or due, one transaction each."""

from typing import Any

from pysem import progress
from pysem.errors import PysemError, TooLittleData
from pysem.models import registry
from pysem.models.presets import PRESETS, PreferenceSettings, Settings, presets_of, restore
from pysem.store.database import Database


def build(db: Database, name: str, settings: Settings) -> None:
    registry.check_name(db, name, settings.kind)
    db.memory.require_for_models()
    db.memory.give_back()
    if isinstance(settings, PreferenceSettings) and settings.thesaurus:
        _update_thesaurus(db, settings.thesaurus)
    with progress.stage(name) as outcome, db.transaction():
        if isinstance(settings, PreferenceSettings):
            from pysem.models.preferences.estimating import build_preferences

            outcome.append(_summary(build_preferences(db, name, settings)))
        else:
            from pysem.models.thesaurus.neighbours import build_thesaurus

            outcome.append(_summary(build_thesaurus(db, name, settings)))


def catch_up(db: Database, presets: list[str] | None) -> None:
    """Build the presets that are missing, and rebuild every model that is behind the corpus.

    With `presets`, only those. A model that there is too little text for is passed over, unless
    it is one that was named.
    """
    due = {name: settings for name, settings in PRESETS.items() if name in (presets or PRESETS)}
    for model in registry.every(db):
        due.pop(model.name, None)
        if (model.is_outdated or not model.is_current) and model.preset in (presets or PRESETS):
            due[model.name] = restore(model.settings)
    for name, settings in sorted(due.items(), key=lambda item: item[1].kind != "thesaurus"):
        try:
            build(db, name, settings)
        except TooLittleData as error:
            if name in (presets or []):
                raise
            progress.log.info(f"{name}: not built, since {error}")
    if not registry.every(db):
        raise PysemError("the corpus is too small for any model: add more text")


def _update_thesaurus(db: Database, name: str) -> None:
    """The thesaurus that a preference model consults, built first if it is missing or behind."""
    stored = [model for model in registry.every(db) if model.name == name]
    if stored or name not in presets_of("thesaurus"):
        model = registry.find(db, "thesaurus", name)
        if model.is_current or model.is_imported:
            registry.note_behind(db, [model])
            return
    try:
        build(db, name, restore(stored[0].settings) if stored else PRESETS[name])
    except TooLittleData:
        registry.note_behind(db, stored)
        progress.log.info("There is too little text for a thesaurus; scores use WordNet alone")


def _summary(facts: dict[str, Any]) -> str:
    if "pairs" in facts:
        placed = f"{facts['placed']:,} words and terms placed, " if "placed" in facts else ""
        return (
            f"{facts['pairs']:,} pairs, {placed}{facts['left_out']:.1%} of counts outside WordNet"
        )
    recall = facts.get("recall_at_10")
    return f"{facts['words']:,} words" + (f", pruned with recall {recall:.3f}" if recall else "")
