"""Documents with a typed column for each key of their metadata, and `--where` conditions on them.

The columns depend on the user's keys, so their SQL is put together here and not kept in a file.
"""

import json
from collections.abc import Iterator, Mapping
from typing import Any

import duckdb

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
_EQUALITY = ("EQUAL", "NOTEQUAL", "IN", "NOT_IN", "DISTINCT_FROM", "NOT_DISTINCT_FROM")
Node = dict[str, Any]  # of DuckDB's syntax tree


def refresh_view(db: Session) -> None:
    db.replace("_metadata_keys", db.query("corpus/metadata_keys", missing=_MISSING))
    keys = db.select("select key, type from _metadata_keys order by key limit ?", MAX_COLUMNS).rows
    columns = {f"metadata_{key}" if key in _OWN else key: (key, kind) for key, kind in keys}
    query = _pivot("documents", ["document_id", "source"], columns)
    meanings = {name: f"The metadata's {key}." for name, (key, _) in columns.items()}
    views.create(db, VIEW, query, DESCRIPTION, views.catalog()["columns"] | meanings)


def matching(db: Session, where: str) -> Relation:
    """The `document_id`s for which a SQL condition on `source` and the metadata holds."""
    keys = {key: rest for key, *rest in db.select("select * from _metadata_keys").rows}
    own = [name for name in _OWN if name not in keys]  # a key of the user's hides pysem's own
    try:
        condition, columns = _typed(db, where, keys)
        # A date is text first, as ISO dates compare rightly so, and `like '2020%'` then works.
        as_text = {
            n: (k, t if t in _NUMBERS or n != k else "varchar") for n, (k, t) in columns.items()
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
                query = f"(select _pysem_id as document_id from ({described}) where {condition})"
                return db.keep([Relation(query, "chosen")])
        cause = "it is no condition; compare it with something, as in year < 1900"
    except duckdb.Error as error:
        if is_about_the_file(error):
            raise
        cause = one_line(error)
    raise PysemError(f"--where {where!r}: {cause} (it can use: {', '.join([*own, *keys][:50])})")


def _pivot(documents: str, own: list[str], columns: Mapping[str, tuple[str, str]]) -> str:
    """`columns` has each column's key and type."""
    values = "".join(
        f", try_cast(max(_metadata.value) filter (where lower(_metadata.key) = {literal(key)})"
        f" as {kind}) as {quoted(name)}"
        for name, (key, kind) in columns.items()
    )
    listed = ", ".join(f"{documents}.{name}" for name in own)
    missing = ", ".join(map(literal, _MISSING))
    numbers = ", ".join(map(literal, ["", *(k for k, t in columns.values() if t == "double")]))
    # NaN would be read as a number, and one that is larger than all others.
    facts = f"""select * from _metadata
        where lower(key) not in ({numbers}) or lower(value) not in ({missing})"""
    return f"""select {listed}{values} from {documents}
        left join ({facts}) as _metadata on {documents}.document_id = _metadata.document_id
        group by {documents}.document_id, {documents}.source"""


def _typed(db: Session, where: str, keys: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """The condition, with each key that is compared with a constant read as that constant is.

    So `zip = '01234'` compares text and `stars < 3` numbers, whatever else the key's values are.
    Also returns the key and the type of each column that the condition then needs.
    """
    duckdb.SQLExpression(where)  # refuses all but one expression
    tree = json.loads(db.value("select json_serialize_sql(?)", f"select ({where}\n)"))
    if tree["error"]:
        raise duckdb.ParserException(tree["error_message"])
    columns: dict[str, tuple[str, str]] = {}

    def visit(node: Node, kind: str | None = None) -> None:
        key = node["column_names"][0].lower() if node.get("class") == "COLUMN_REF" else None
        if key and key in keys:
            own, is_ambiguous = keys[key]
            if kind == "equal number" and own == "varchar" and is_ambiguous:
                raise duckdb.BinderException(
                    f"{key} has values that are the same as numbers: put the value in quotes"
                )
            as_number = "decimal(38, 12)" if kind and "number" in kind and own == "varchar" else own
            wanted = "varchar" if kind == "equal text" else as_number
            node["column_names"] = [key if wanted == own else f"{key} as {wanted}"]
            columns[node["column_names"][0]] = (key, wanted)
        children = list(_children(node))
        for child in children:
            visit(child, _comparison(node, children))

    visit(tree)
    return db.value("select json_deserialize_sql(?)", json.dumps(tree))[len("SELECT ") :], columns


def _comparison(node: Node, children: list[Node]) -> str | None:
    """How the node sets its children against a constant: `equal text`, `order number` and so on."""
    constants = {child["literal"]["kind"] for child in children if child.get("class") == "CONSTANT"}
    is_like = "~~" in node.get("function_name", "")
    if (
        not (is_like or node.get("type", "").startswith("COMPARE_"))
        or len(constants - {"NULL"}) < 1
    ):
        return None
    how = "equal" if is_like or node["type"].removeprefix("COMPARE_") in _EQUALITY else "order"
    if "STRING" in constants:
        return f"{how} text"
    return f"{how} number" if constants & {"INTEGER", "NUMERIC"} else None


def _children(node: Any) -> Iterator[Node]:
    """The nearest expressions below a node, outside any subquery."""
    for name, value in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(value, dict) and "class" in value:
            yield value
        elif isinstance(value, dict | list) and name != "subquery":
            yield from _children(value)
