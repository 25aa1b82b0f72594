"""The file's views and table macros: their documentation, and keeping them up to date."""

import hashlib
import os
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any

from pysem.progress import log
from pysem.relations import LINKS, RELATIONS, Relation
from pysem.resources import SQL
from pysem.store import session, sqlfiles
from pysem.store.database import PRIVATE
from pysem.store.session import Session
from pysem.store.sqlfiles import literal, quoted

_PER_PREDICATE = """create or replace macro main.{name}(model_name, relation_name, predicate_name)
    as table select * from {schema}._{name}
    where model = model_name and relation = relation_name and predicate = predicate_name"""


@cache
def catalog() -> dict[str, Any]:
    return tomllib.loads((SQL / "views/catalog.toml").read_text(encoding="utf-8"))


def view_files() -> dict[str, str]:
    """Each view's name and file, in the order in which they are made."""
    stages = catalog()["views"].items()
    return {name: f"views/{folder}/{name}" for folder, names in stages for name in names}


def documentation(view: str) -> tuple[str, dict[str, str]]:
    """A view's file opens with its description, then `-- column: meaning` for its own columns."""
    header = re.split(r"\n(?!--)", sqlfiles.text(view_files()[view]))[0]
    parts = [" ".join(re.sub(r"(?m)^--", "", p).split()) for p in re.split(r"\n-- (\w+):", header)]
    return parts[0], catalog()["columns"] | dict(zip(parts[1::2], parts[2::2], strict=True))


@cache
def digest() -> str:
    """Of all that the views are made from. A file with another digest has other views."""
    found = hashlib.sha256(repr(RELATIONS + LINKS).encode())
    for top in ("formulas", "views"):
        for folder, _, names in sorted(os.walk(SQL / top)):
            for name in sorted(names):
                with open(os.path.join(folder, name), encoding="utf-8") as file:
                    found.update(file.read().encode())
    return found.hexdigest()[:16]


def refresh(db: Session) -> None:
    """Within a transaction, put this version's views in the place of those that the file has."""
    for (name,) in db.select("delete from _views returning name").rows:
        db.execute(f"drop view if exists {_qualified(name)}")
    create(db, "_relations", relations_query())
    for name, file in view_files().items():
        description, meanings = documentation(name)
        create(db, name, sqlfiles.expand(file, {}), description, meanings)
        if name[1:] in catalog()["per_predicate"]:
            db.execute(_PER_PREDICATE.format(name=name[1:], schema=PRIVATE))
            db.execute(f"comment on macro table main.{name[1:]} is {literal(description)}")
    db.execute("update _file set views_digest = ?", digest())


def relations_query() -> str:
    rows = ", ".join(f"({', '.join(map(_constant, relation))})" for relation in RELATIONS + LINKS)
    return f"from (values {rows}) as kinds ({', '.join(Relation._fields)})"


def create(
    db: Session,
    name: str,
    query: str,
    description: str = "",
    meanings: Mapping[str, str] | None = None,
) -> None:
    """Make or replace a view of pysem's, unless the user has something of that name."""
    target = _qualified(name)
    if not db.value("select count(*) from _views where name = ?", name):
        taken = """select count(*) from information_schema.tables
            where table_catalog = current_database() and table_schema = 'main'
            and lower(table_name) = ?"""
        if not name.startswith("_") and db.value(taken, name):
            log.warning(f"The file has a {name} of your own, so pysem's view {name} is left out")
            return
        db.execute("insert into _views values (?)", name)
    db.execute(f"create or replace view {target} as\n{_with_schema(query)}")
    if meanings and not name.startswith("_"):
        db.execute(f"comment on view {target} is {literal(description)}")
        for column, *_ in db.select(f"describe {target}").rows:
            meaning = literal(meanings[column])
            db.execute(f"comment on column {target}.{quoted(column)} is {meaning}")


def _qualified(name: str) -> str:
    return f"{PRIVATE if name.startswith('_') else 'main'}.{quoted(name)}"


def _constant(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_constant, value))}]"
    return literal(value) if isinstance(value, str) else "null" if value is None else str(value)


def for_any_client(relation: session.Relation) -> str:
    """The query with its values written out. A client has no search path, and binds nothing."""
    return re.sub(
        r"\$(\w+)",
        lambda found: (
            _constant(relation.parameters[found[1]])
            if found[1] in relation.parameters
            else found[0]
        ),
        re.sub(r"\n\s*\n", "\n", _with_schema(f"select * from {relation.sql};")),
    )


def _with_schema(query: str) -> str:
    return re.sub(r"\b(from|join)\s+(_[a-z_]+)\b(?!\.)", rf"\1 {PRIVATE}.\2", query)
