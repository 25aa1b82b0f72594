"""The register of models: finding, replacing and removing them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from pysem.errors import PysemError
from pysem.settings import PRESETS, kind_of
from pysem.store.database import Database

_BEST_FIRST = ["combined", "syntactic", "window", "informed", "clark_weir"]


class Model(NamedTuple):
    id: int
    name: str
    kind: str
    preset: str
    settings: dict[str, Any]
    facts: dict[str, Any]
    is_current: bool


def every(db: Database, kind: str | None = None) -> list[Model]:
    """Best first: models of the whole corpus, then by preset, then those under its own name."""
    rows = db.rows("models/list", best_first=_BEST_FIRST).rows
    models = [
        Model(id, name, its_kind, preset, json.loads(settings), json.loads(facts), is_current)
        for id, name, its_kind, preset, settings, facts, is_current in rows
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


def several(db: Database, kind: str, names: Sequence[str | None]) -> list[Model]:
    """The models of these names, or without any, all of the kind."""
    find(db, kind, None)
    return [find(db, kind, name) for name in dict.fromkeys(names)] or every(db, kind)


def check_name(db: Database, name: str, kind: str) -> None:
    if not name.strip() or len(name) > 200:
        raise PysemError("--name takes from 1 to 200 characters")
    taken = db.value("select kind from _models where model = ?", name)
    if (taken or (kind_of(PRESETS[name]) if name in PRESETS else kind)) != kind:
        raise PysemError(f"{name!r} names a model of another kind; choose another --name")


@contextmanager
def replacing(
    db: Database, name: str, kind: str, settings: Mapping[str, Any]
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Within a transaction: the new model's id, and a place for the facts of its build."""
    check_name(db, name, kind)
    if old := db.value("select model_id from _models where model = ?", name):
        db.run("models/delete", id=old)
    model_id = db.value("select coalesce(max(model_id), 0) + 1 from _models")
    facts: dict[str, Any] = {}
    yield model_id, facts
    db.execute(
        "insert into _models select ?, ?, ?, ?, ?, ?, corpus_version from _file",
        *(model_id, name, kind, settings["preset"], json.dumps(settings), json.dumps(facts)),
    )
    db.drop_scratch()


def remove(db: Database, name: str) -> None:
    with db.transaction():
        db.run("models/delete", id=find(db, None, name).id)
