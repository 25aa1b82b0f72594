"""How often a query is found, and how evenly: by its forms, or by the documents' metadata."""

import math
from datetime import date
from typing import Any

from pysem.errors import PysemError
from pysem.query import words
from pysem.query.subcorpus import Subcorpus
from pysem.store.session import Relation, Rows, stored
from pysem.store.sqlfiles import literal, quoted

BY_TOKEN = ("form", "lemma", "pos", "tag")
MOST_VALUES = 25  # of a number or a date, before they are put in bins
_PERIODS = {"day": 1, "month": 30.5, "year": 365.25, "decade": 3652.5}  # in days
_COLUMNS = "freq per_million documents dispersion tokens until condition total".split()
_IS_KEYWORD = """select count(*) from duckdb_keywords()
    where keyword_name = ? and keyword_category <> 'unreserved'"""
_LISTED = 30  # rows, unless they are in the order of a number or a date


def of_hits(
    part: Subcorpus, hits: Relation, by: str | None, width: str | None, limit: int | None
) -> Relation:
    if by and (by not in (*BY_TOKEN, "total") or part.has_key(by)):
        return _by_metadata(part, hits, by, width, limit)
    db, by = part.db, by or "form"
    if width:
        raise PysemError("--bin goes with --by and a key that is a number or a date")
    if by == "total":
        return db.query("search/total", hits=hits, sentences=part.sentences)
    named = db.query("search/named_hits", hits=hits, attribute=by)
    found = db.query("search/spread", named=named, sentences=part.sentences, limit=limit or _LISTED)
    return _renamed(found, f"value as {by}")


def word_list(
    part: Subcorpus, pos: str | None, by: str | None, width: str | None, limit: int | None
) -> Relation:
    db = part.db
    words.require_pos(pos)
    if by and (by not in (*BY_TOKEN, "word") or part.has_key(by)):
        every = db.query("search/every_hit", tokens=part.only(stored("_tokens")), pos=pos)
        return of_hits(part, every, by, width, limit)
    by = by or "word"
    listed = {"forms": part.forms, "attribute": by, "pos": pos, "limit": limit or _LISTED}
    named = db.query("search/listed_tokens", tokens=part.only(stored("_tokens")), **listed)
    found = db.query("search/spread", named=named, sentences=part.sentences, limit=listed["limit"])
    return _renamed(found, "value.word, value.pos" if by == "word" else f"value.word as {by}")


def in_form(part: Subcorpus, hits: Relation, form: str) -> Relation:
    named = part.db.query("search/named_hits", hits=hits, attribute="form")
    return part.db.query("search/hits_named", named=named, form=form)


def with_total(part: Subcorpus, found: Relation) -> Rows:
    """Its last column has the total of all rows, shown or not."""
    columns, rows, _ = part.db.fetch(found)
    totals = part.totals(rows[0][-1] if rows else 0)
    return Rows(columns[:-1], [row[:-1] for row in rows], totals)


def _renamed(found: Relation, columns: str) -> Relation:
    sql = f"(select {columns}, * exclude (value) from {found.sql})"
    return Relation(sql, found.name, found.parameters, [found])


def _by_metadata(
    part: Subcorpus, hits: Relation, key: str, width: str | None, limit: int | None
) -> Relation:
    db, name = part.db, part.column(key)
    column = quoted(name)
    query = f"select min({column}), max({column}), count(distinct {column}) from document_details"
    query += f" where lower({column}::varchar) not in ('inf', '-inf', 'infinity', '-infinity')"
    [(low, high, count)] = db.select(query).rows
    is_ordered = isinstance(low, int | float | date) and not isinstance(low, bool)
    if width and not is_ordered:
        raise PysemError(f"--bin is for numbers and dates, and {name} is neither")
    start, end = column, "null"
    if width or (is_ordered and count > MOST_VALUES):
        start, end = _bins(column, low, high, width)
    groups = f"(select document_id, {start} as value, {end} as until from document_details)"
    is_keyword = db.value(_IS_KEYWORD, key.lower())
    found = db.query(
        "search/by_groups",
        groups=Relation(groups, "groups"),
        chosen=part.chosen,
        hits=hits,
        sentences=part.sentences,
        key=key if key.isidentifier() and not is_keyword else quoted(key),
        is_ordered=is_ordered,
        limit=limit or (None if is_ordered else _LISTED),
    )
    return _renamed(found, f"value as {quoted('metadata_' * (name in _COLUMNS) + name)}")


def _bins(column: str, low: Any, high: Any, width: str | None) -> tuple[str, str]:
    """Where a value's bin begins, and where the next one does."""
    if isinstance(low, date):
        days = (high - low).days
        period = width or next((p for p, size in _PERIODS.items() if days / size < 40), "decade")
        if period not in _PERIODS:
            raise PysemError(f"--bin is one of {', '.join(_PERIODS)} for a date, not {width!r}")
        start = f"date_trunc({literal(period)}, {column})::date"
        return start, f"({start} + interval 1 {period})::date"
    try:
        size = float(width or _round_size((high - low) / MOST_VALUES))
    except ValueError:
        size = 0
    if not 1e-6 <= size < 1e18:
        raise PysemError(f"--bin is a number above 0 for {column}, not {width!r}")
    if isinstance(low, int) and size.is_integer():
        start = f"({column}::hugeint - ({column} % {size:.0f} + {size:.0f}) % {size:.0f})"
        return start, f"{start} + {size:.0f}"
    number = f"floor(round({column} / {size!r}, 9))"
    return f"round({number} * {size!r}, 9)", f"round(({number} + 1) * {size!r}, 9)"


def _round_size(least: float) -> float:
    """1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= least)
