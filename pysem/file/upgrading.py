"""Bring a file from an earlier version up to date, in one transaction."""

import json
from dataclasses import asdict

from pysem import disk, progress
from pysem.corpus import counting, metadata, provenance, reparsing
from pysem.exports import snapshot
from pysem.models import forgetting, registry
from pysem.models.presets import PRESETS
from pysem.models.thesaurus.topics import find_topics
from pysem.readers.finder import exists, holder
from pysem.store import migrations, views
from pysem.store.database import Database


def upgrade(db: Database) -> None:
    version = migrations.format_of(db)
    with progress.stage("upgrade") as outcome, snapshot.staying_untouched(db), db.transaction():
        paths = _format_1_paths(db) if version == 1 else []
        live_paths = db.given({"path": [path for path in paths if exists(path)]})
        migrations.migrate(db, version, live_paths=live_paths)
        views.refresh(db)
        metadata.refresh_view(db)
        if version == 1:
            _derive_format_2(db, paths)
        outcome.append(f"{db.path} now has format {migrations.FORMAT_VERSION} and its views")


def _format_1_paths(db: Database) -> list[str]:
    return [path for (path,) in db.select("select path from main._paths").rows]


def _derive_format_2(db: Database, paths: list[str]) -> None:
    """What the migration's SQL cannot work out by itself."""
    imported = db.select("select settings ->> 'source' from _models where preset = 'imported'")
    files = [*paths, *(source for (source,) in imported.rows if source)]
    provenance.note_read(db, {disk.real(holder(path) or path) for path in files})
    for model in registry.every(db):
        if not model.is_imported:  # a setting that version 1.0 did not have is its preset's
            settings = json.dumps(asdict(PRESETS[model.preset]) | model.settings)
            db.execute("update _models set settings = ? where model_id = ?", settings, model.id)
    for model in registry.every(db, "thesaurus"):
        find_topics(db, model.id)
    reparsing.find_mentions_and_links(db)
    counting.begin(db)
    db.replace("_forms", db.step("counting/counted_forms"))
    counting.count_terms(db)
    _settle_directions(db)
    if not db.value("select bool_and(is_current) from _models"):
        forgetting.forget_lost_words(db)


def _settle_directions(db: Database) -> None:
    """Version 1.0 let an acceptance hold both ways where the default thesaurus proposed both."""
    if db.value("select count(*) from _reviews") and (models := registry.every(db, "thesaurus")):
        close = db.step("upgrading/close_words", model=models[0].name)
        both = db.step("upgrading/proposed_back", close_words=close)
        db.update("_reviews", "rowid", ["both_ways"], both)
