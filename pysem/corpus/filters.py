"""A choice of documents that is data and not SQL, so that it is safe to take from a stranger."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pysem.errors import PysemError
from pysem.progress import listing
from pysem.store.session import Relation, Session
from pysem.store.sqlfiles import quoted

OPERATORS = {"=": "is not distinct from", ">=": ">=", "<=": "<=", "<": "<"}
MOST_CONDITIONS = 20


class Filter(NamedTuple):
    """Each condition is a key, an operator and a value. A null value is for a missing key."""

    conditions: Sequence[tuple[str, str, str | None]]
    is_opposite: bool = False

    def __repr__(self) -> str:
        return " and ".join(" ".join(map(str, condition)) for condition in self.conditions)


def as_filter(given: Any) -> Filter:
    """From what JSON has."""
    if not isinstance(given, list) or not 0 < len(given) <= MOST_CONDITIONS:
        raise PysemError(f"a filter is a list of 1 to {MOST_CONDITIONS} conditions")
    for own in given:
        if not (isinstance(own, list) and len(own) == 3 and str(own[1]) in OPERATORS):
            raise PysemError(f"a condition is a key, one of {' '.join(OPERATORS)}, and a value")
    return Filter(
        [(str(key), how, value if value is None else str(value)) for key, how, value in given]
    )


def column(db: Session, key: str) -> tuple[str, str]:
    """The name and the type of the column of `document_details` that a key stands for."""
    types = {name: kind for name, kind, *_ in db.select("describe document_details").rows}
    for name in (f"metadata_{key.lower()}", key.lower()):
        if name in types:
            return name, types[name]
    raise PysemError(f"the documents have no {key!r}; they have {listing([*types][1:], 30)}")


def matching(db: Session, chosen: Filter, is_opposite: bool) -> Relation:
    """A document that lacks a key meets neither the filter nor its opposite."""
    tests, values = [], {}
    for key, how, value in chosen.conditions:
        (name, kind), parameter = column(db, key), f"value_{db.number()}"
        if value is not None and db.value(f"select try_cast(? as {kind})", value) is None:
            raise PysemError(f"{value!r} is not a value that {name} can have")
        operator = OPERATORS[how] if value is None else how
        tests.append(f"{quoted(name)} {operator} ${parameter}::{kind}")
        values[parameter] = value
    condition = f"{'not ' * (is_opposite != chosen.is_opposite)}({' and '.join(tests)})"
    return Relation(f"(select document_id from document_details where {condition})", "", values)
