"""Documents with a typed column for each key of their metadata, and `--where` conditions on them.

The columns depend on the user's keys, so their SQL is put together here and not kept in a file.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple

import duckdb

from pysem.corpus import filters
from pysem.errors import PysemError
from pysem.store import views
from pysem.store.database import is_about_the_file, one_line
from pysem.store.session import Relation, Session
from pysem.store.sqlfiles import literal, quoted

VIEW = "document_details"
DESCRIPTION = (
    "One row for each document, with a column for each key of the metadata: a number, a date, a"
    " time or a boolean where every value is one, and otherwise text."
)
MAX_COLUMNS = 1000
_MISSING = ["n/a", "na", "#n/a", "nan", "null", "none", "unknown", "-", "–", "—", "?", "."]
_OWN = ("source", "document_id")
_NUMBERS = ("bigint", "double")
_TIMES = ("date", "timestamp")
_DECIMAL = "decimal(38, 12)"
_KNOWN_TEXT = "text"  # as a type: varchar, where a word for a missing value is null
_EQUALITY = ("EQUAL", "NOTEQUAL", "IN", "NOT_IN", "DISTINCT_FROM", "NOT_DISTINCT_FROM")
Where = str | filters.Filter  # the first is SQL
Node = dict[str, Any]  # of DuckDB's syntax tree


class _Key(NamedTuple):
    """A row of `_metadata_keys`."""

    type: str
    is_ambiguous: bool


def refresh_view(db: Session) -> None:
    db.replace("_metadata_keys", db.query("corpus/metadata_keys", missing=_MISSING))
    keys = db.select("select key, type from _metadata_keys order by key limit ?", MAX_COLUMNS).rows
    columns = {f"metadata_{key}" if key in _OWN else key: (key, kind) for key, kind in keys}
    query = _pivot("documents", ["document_id", "source"], columns)
    meanings = {name: f"The metadata's {key}." for name, (key, _) in columns.items()}
    views.create(db, VIEW, query, DESCRIPTION, views.catalog()["columns"] | meanings)


def matching(db: Session, where: Where, is_opposite: bool = False) -> Relation:
    """The `document_id`s for which a condition on `source` and the metadata holds, or fails."""
    if isinstance(where, filters.Filter):
        return filters.matching(db, where, is_opposite)
    keys = {key: _Key(*rest) for key, *rest in db.select("select * from _metadata_keys").rows}
    own = [name for name in _OWN if name not in keys]  # a key of the user's hides pysem's own
    try:
        condition, columns = _typed(db, where, keys)
        # Outside a comparison a date is text first, so that `left(day, 4)` works.
        as_text = {
            name: (key, kind if name != key or kind in (*_NUMBERS, "varchar") else _KNOWN_TEXT)
            for name, (key, kind) in columns.items()
        }
        for reading in (as_text, columns):
            described = _pivot("_documents", ["document_id as _pysem_id", *own], reading)
            try:
                kind = db.select(f"describe select {condition} from ({described})").rows[0][1]
            except duckdb.BinderException:
                if reading is columns:
                    raise
                continue
            if kind == "BOOLEAN":
                test = f"not ({condition})" if is_opposite else condition
                query = f"(select _pysem_id as document_id from ({described}) where {test})"
                db.count(chosen := Relation(query, "chosen"))  # so that a bad value fails here
                return chosen
        cause = "it is no condition; compare it with something, as in year < 1900"
    except duckdb.Error as error:
        if is_about_the_file(error):
            raise
        cause = one_line(error)
    raise PysemError(f"--where {where!r}: {cause} (it can use: {', '.join([*own, *keys][:50])})")


def _pivot(documents: str, own: list[str], columns: Mapping[str, tuple[str, str]]) -> str:
    """`columns` has each column's key and type."""
    values = "".join(f", {_column(*column)} as {quoted(name)}" for name, column in columns.items())
    listed = ", ".join(f"{documents}.{name}" for name in own)
    return f"""select {listed}{values} from {documents}
        left join _metadata on {documents}.document_id = _metadata.document_id
        group by {documents}.document_id, {documents}.source"""


def _column(key: str, kind: str) -> str:
    """A document's value for a key, or null if it is not of this type."""
    chosen = f"lower(_metadata.key) = {literal(key)}"
    if kind in ("double", _KNOWN_TEXT):  # NaN would be a number, and larger than all others
        chosen += f" and lower(_metadata.value) not in ({', '.join(map(literal, _MISSING))})"
    value = f"max(_metadata.value) filter (where {chosen})"
    if kind != "timestamp":
        return f"try_cast({value} as {kind})"
    # A time with an offset is given in UTC, whatever the time zone of the client.
    return f"""case when regexp_matches({value}, '[T ].*[+-]')
        then make_timestamp(epoch_us(try_cast({value} as timestamptz)))
        else try_cast({value} as timestamp) end"""


def _typed(db: Session, where: str, keys: Mapping[str, _Key]) -> tuple[str, dict[str, Any]]:
    """The condition, with each key in a comparison read as what it is compared with.

    So `zip = '01234'` compares text, `stars < 3` numbers and `day > '2020-01-05'` times, whatever
    else the key's values are. Also returns the key and the type of each column that it then needs.
    """
    duckdb.SQLExpression(where)  # refuses all but one expression
    tree = json.loads(db.value("select json_serialize_sql(?)", f"select ({where}\n)"))
    if tree["error"]:
        raise duckdb.ParserException(tree["error_message"])
    columns: dict[str, tuple[str, str]] = {}

    def visit(node: Node) -> None:
        children = list(_children(node))
        named = [(child, key) for child in children if (key := _name(child)) in keys]
        kind = _comparison(db, node, children, {key: keys[key] for _, key in named})
        for child, key in named:
            wanted = _read_as(key, keys[key], kind)
            child["column_names"] = [f"{key} as {wanted}" if wanted else key]
            columns[child["column_names"][0]] = (key, wanted or keys[key].type)
        for child in children:
            if kind == "time" and (time := _time(child)):
                child["literal"]["text"] = str(time)
            visit(child)

    visit(tree)
    return db.value("select json_deserialize_sql(?)", json.dumps(tree))[len("SELECT ") :], columns


def _comparison(db: Session, node: Node, children: list[Node], keys: Mapping[str, _Key]) -> str:
    """How the node compares the keys among its children: `equal text`, `order number`, `time`…"""
    if "~~" in node.get("function_name", ""):  # like
        return "equal text"
    if not (keys and node.get("type", "").startswith("COMPARE_")):
        return ""
    how = "equal" if node["type"].removeprefix("COMPARE_") in _EQUALITY else "order"
    types = {key.type for key in keys.values()}
    constants = [child for child in children if child["class"] == "CONSTANT"]
    if strings := [child for child in constants if child["literal"]["kind"] == "STRING"]:
        fitting = {*_TIMES, "varchar"} if how == "order" else {*_TIMES}
        return "time" if types <= fitting and all(map(_time, strings)) else f"{how} text"
    if any(child["literal"]["kind"] in ("INTEGER", "NUMERIC") for child in constants):
        return f"{how} number"
    if constants:
        return ""
    if not types.isdisjoint(_TIMES):
        return "time"
    if how == "order" and len(keys) > 1:
        return "order number" if any(_has_only_numbers(db, key) for key in keys) else "order text"
    return ""


def _read_as(name: str, key: _Key, comparison: str) -> str | None:
    """The type that a comparison needs a key to have. None leaves the key as it is."""
    if comparison == "equal number" and key.type == "varchar" and key.is_ambiguous:
        raise duckdb.BinderException(
            f"{name} has values that are the same as numbers: put the value in quotes"
        )
    if comparison.endswith("number"):
        return _DECIMAL if key.type == "varchar" else None
    if comparison == "order text":
        return None if key.type in _NUMBERS else _KNOWN_TEXT
    return {"time": "timestamp", "equal text": "varchar"}.get(comparison)


def _has_only_numbers(db: Session, key: str) -> bool:
    return bool(db.rows("corpus/has_only_numbers", key=key, missing=_MISSING).rows[0][0])


def _name(node: Node) -> str:
    return str(node["column_names"][0].lower()) if node["class"] == "COLUMN_REF" else ""


def _time(node: Node) -> datetime | None:
    """The time in UTC, if the node is a quoted ISO date or time."""
    text = str(node["literal"].get("text")) if node["class"] == "CONSTANT" else ""
    if re.match(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError, OverflowError):
            time = datetime.fromisoformat(text)
            return time.astimezone(UTC).replace(tzinfo=None) if time.tzinfo else time
    return None


def _children(node: Any) -> Iterator[Node]:
    """The nearest expressions below a node, outside any subquery."""
    for name, value in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(value, dict) and "class" in value:
            yield value
        elif isinstance(value, dict | list) and name != "subquery":
            yield from _children(value)
