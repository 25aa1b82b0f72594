"""The register of models: finding, replacing and removing them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any, NamedTuple

from pysem.errors import PysemError
from pysem.models.presets import PRESETS
from pysem.progress import log
from pysem.store.database import Database

# The tables that hold a model, by the key that leads to their rows. The last has the model's id.
TABLES = {
    "entry_id": (
        *("_contexts", "_neighbours", "_vectors", "_blended_words", "_corpus_scores", "_topics"),
        *("_judged", "_entries"),
    ),
    "relation_id": ("_class_totals", "_slots"),
    "slot_id": ("_pairs", "_tops", "_earlier_factors", "_earlier_tops", "_preferences", "_slots"),
    "noun_id": ("_tops", "_pairs", "_priors", "_nouns"),
    "model_id": (
        *("_entries", "_slots", "_nouns", "_attributes", "_iterations", "_consulted_neighbours"),
        *("_token_senses", "_placements", "_placement_evidence", "_results", "_models"),
    ),
}


class Model(NamedTuple):
    id: int
    name: str
    kind: str
    preset: str
    settings: dict[str, Any]
    facts: dict[str, Any]
    is_current: bool
    built_at: datetime | None  # None if version 1.0 built it

    @property
    def is_imported(self) -> bool:
        return self.preset not in PRESETS

    @property
    def is_blended(self) -> bool:
        return self.settings.get("corpus_weight", 1) < 1

    @property
    def reads_uses(self) -> bool:
        return bool(self.settings.get("context_weight"))

    @property
    def is_outdated(self) -> bool:
        """Whether it was built by version 1.0, which read no uses where its preset now does."""
        return self.reads_uses and self.built_at is None


def every(db: Database, kind: str | None = None) -> list[Model]:
    """Best first."""
    models = [
        Model(id, name, its_kind, preset, json.loads(settings), json.loads(facts), *rest)
        for id, name, its_kind, preset, settings, facts, *rest in db.rows("models/list").rows
    ]
    return [model for model in models if kind in (None, model.kind)]


def find(db: Database, kind: str | None, name: str | None) -> Model:
    """The model of this name, or without one, the best of its kind."""
    models = every(db)
    for model in models:
        if name in (None, model.name) and kind in (None, model.kind):
            return model
    others = ", ".join(model.name for model in models if kind in (None, model.kind))
    if others or not kind:
        what = f"{kind} model" if kind else "model"
        raise PysemError(f"there is no {what} {name!r}; the file has {others or 'none'}")
    raise PysemError(f"{db.path} has no {kind} model yet: run `pysem build {kind}`")


def use(db: Database, kind: str, name: str | None) -> Model:
    """`find`, for a command that answers from the model."""
    return note_behind(db, [find(db, kind, name)])[0]


def with_contexts(db: Database, model: Model) -> Model:
    """A blended model has no attributes; those of the file's default thesaurus explain it."""
    return find(db, "thesaurus", None) if model.is_blended else model


def with_senses(db: Database) -> Model | None:
    """The best model that has read each use of a noun."""
    return next((model for model in every(db) if model.reads_uses), None)


def use_several(db: Database, kind: str, names: Sequence[str | None]) -> list[Model]:
    """The models of these names, or without any, all of the kind."""
    find(db, kind, None)
    return note_behind(db, [find(db, kind, n) for n in dict.fromkeys(names)] or every(db, kind))


def note_behind(db: Database, models: list[Model]) -> list[Model]:
    """Say, once in a command, which of these were built before the corpus last changed."""
    behind = [model for model in models if not model.is_current and model.name not in db.noted]
    db.noted.update(model.name for model in behind)
    for is_imported, remedy in ((False, "`pysem run` rebuilds"), (True, "`pysem import` renews")):
        if names := [model.name for model in behind if model.is_imported == is_imported]:
            are, them = ("are", "them") if len(names) > 1 else ("is", "it")
            log.warning(f"{', '.join(names)} {are} behind the corpus; {remedy} {them}")
    for model in models:
        if model.is_outdated and model.name not in db.noted:
            db.noted.add(model.name)
            log.warning(f"{model.name} has the senses of version 1.0; `pysem run` improves them")
    return models


def check_name(db: Database, name: str, kind: str) -> None:
    if not name.strip() or len(name) > 200:
        raise PysemError("--name takes from 1 to 200 characters")
    taken = db.value("select kind from _models where model = ?", name)
    if (taken or (PRESETS[name].kind if name in PRESETS else kind)) != kind:
        raise PysemError(f"{name!r} names a model of another kind; choose another --name")


@contextmanager
def replacing(
    db: Database, name: str, kind: str, settings: Mapping[str, Any]
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Within a transaction: the new model's id, and a place for the facts of its build."""
    check_name(db, name, kind)
    if old := db.value("select model_id from _models where model = ?", name):
        delete(db, old)
    model_id = db.value("select coalesce(max(model_id), 0) + 1 from _models")
    facts: dict[str, Any] = {}
    yield model_id, facts
    tested_split = {True: "estimate", False: "initial"}.get(settings.get("refind_tops"))  # type: ignore[arg-type]
    db.execute(
        "insert into _models values (?, ?, ?, ?, ?, ?, true, ?, ?, ?, ?, ?, ?)",
        *(model_id, name, kind, settings["preset"], json.dumps(settings), json.dumps(facts)),
        datetime.now(UTC).replace(tzinfo=None, microsecond=0),
        *(settings.get("standing", 0), bool(settings.get("where"))),
        *(tested_split, settings.get("scoring"), settings.get("compound_factor", 1)),
    )


def remove(db: Database, name: str) -> bool:
    """Whether there was such a model."""
    model_id = db.value("select model_id from _models where model = ?", name)
    if model_id:
        with db.transaction():
            delete(db, model_id)
    return bool(model_id)


def delete(db: Database, model_id: int) -> None:
    for key, (*tables, owner) in TABLES.items():
        # A model's ids are consecutive, so a range finds its rows quickly.
        query = f"select min({key}), max({key}) from {owner} where model_id = ?"
        [(first, last)] = db.select(query, model_id).rows
        for table in tables if first else []:
            db.execute(f"delete from {table} where {key} between ? and ?", first, last)
    db.execute("delete from _models where model_id = ?", model_id)
