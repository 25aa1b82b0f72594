"""The user's decisions on pairs of words."""

import re
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

from pysem.errors import BadRecord, PysemError
from pysem.progress import log
from pysem.readers import cells, side_tables, tables
from pysem.spreadsheet import unguarded
from pysem.store.arrow import columns_of
from pysem.store.database import Database

Pair = tuple[str, str]
_ALIASES = dict.fromkeys(["synonym", "neighbour", "neighbor", "word2"], "other") | {"word1": "word"}
_YES, _NO = ("yes", "y", "true", "1"), ("no", "n", "false", "0")
_DECISIONS = {
    **dict.fromkeys(["accept", "accepted", *_YES], "accept"),
    **dict.fromkeys(["reject", "rejected", *_NO], "reject"),
    "clear": "clear",
}
_BOTH_WAYS = {**dict.fromkeys(_YES, True), **dict.fromkeys(_NO, False), "": None}
_SHEET = tables.Layout(
    "a column decision",
    lambda keys: "decision" in keys and not {"word", "other", *_ALIASES}.isdisjoint(keys),
)


class Decision(NamedTuple):
    decision: str
    both_ways: bool | None


def review(db: Database, table: side_tables.Table) -> dict[str, int]:
    """Store the decisions of a table of `word, other, decision`. Returns how many of each kind."""
    decided: dict[Pair, Decision] = {}

    def note(row: dict[str, Any]) -> None:
        if (found := _decision(row)) and decided.setdefault(*found) != found[1]:
            raise ValueError("decides {!r} and {!r} again, differently".format(*found[0]))

    side_tables.read_columns(table, ["word", "other", "decision"], _ALIASES, note)
    if not decided:
        raise PysemError("no row has a decision: write accept or reject in the column `decision`")
    columns: dict[str, Any] = columns_of(
        [(*p, *d) for p, d in decided.items()], "word", "other", "decision"
    )
    columns["both_ways"] = pa.array([said.both_ways for said in decided.values()], pa.bool_())
    with db.transaction():
        given = db.given(columns)
        db.replace("_reviews", db.step("exports/reviews", decided=given))
        unknown = [word for (word,) in db.rows("exports/unknown_words", decided=given).rows]
    if unknown:
        log.info(f"Stored as written, though no headwords of the corpus: {', '.join(unknown[:10])}")
    return {kind: columns["decision"].count(kind) for kind in ("accept", "reject", "clear")}


def stored(db: Database) -> dict[Pair, str]:
    """The decision on each direction of each pair."""
    return {(word, other): said for word, other, said in db.select("from _decisions").rows}


def protect_unsaved(db: Database, path: Path) -> None:
    """Refuse to write over a review sheet unless every decision in it is known to be stored."""
    known, written = stored(db), set(db.select("select word, other from _reviews").rows)
    with ExitStack() as stack:
        try:
            item = tables.table_input(path, stack)
        except PysemError:
            return  # an archive of several files
        unsaved = 0
        try:
            for row in tables.rows(item, _SHEET):
                if isinstance(row, tables.Row) and not _SHEET.fits([*map(tables.key, row.cells)]):
                    break  # JSON Lines have no header
                unsaved += isinstance(row, BadRecord) or not _is_stored(row.cells, known, written)
        except BadRecord:
            # With no header to be found it is no sheet, unless it begins as one.
            unsaved += bool(re.match(rb"(?i)\W*word\W.*decision", item.start))
    if unsaved:
        raise PysemError(
            f"{path} has {unsaved} decision(s) or unreadable row(s) that the database lacks:"
            " run `pysem review` on it first, or choose another --output"
        )


def _is_stored(row: dict[str, Any], known: dict[Pair, str], written: set[Pair]) -> bool:
    """`written` has the directions that have a stored row of their own."""
    try:
        found = _decision(cells.by_key(row, _ALIASES))
    except ValueError:
        return False
    if not found:
        return True
    (word, other), (said, both_ways) = found
    says_nothing_of_reverse = both_ways is None or said == "clear" or (other, word) in written
    has_direction = says_nothing_of_reverse or both_ways == ((other, word) in known)
    return known.get((word, other), "clear") == said and has_direction


def _decision(row: dict[str, Any]) -> tuple[Pair, Decision] | None:
    if not (given := cells.text(row.get("decision")).lower()):
        return None
    if given not in _DECISIONS:
        raise ValueError(f"the decision {given!r} is none of accept, reject and clear")
    if (direction := cells.text(row.get("both_ways")).lower()) not in _BOTH_WAYS:
        raise ValueError(f"both_ways is true or false, not {direction!r}")
    word, other = (unguarded(cells.phrase(row, name)).lower() for name in ("word", "other"))
    return (word, other), Decision(_DECISIONS[given], _BOTH_WAYS[direction])
