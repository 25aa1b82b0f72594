"""The user's decisions on pairs of words."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from pysem.errors import PysemError
from pysem.exports.spreadsheet import unguarded
from pysem.progress import log
from pysem.readers import cells, side_tables
from pysem.store.arrow import columns_of
from pysem.store.database import Database

Decisions = dict[tuple[str, str], str]
_ALIASES = dict.fromkeys(["synonym", "neighbour", "neighbor", "word2"], "other") | {"word1": "word"}
_DECISIONS = {
    **dict.fromkeys(["accept", "accepted", "yes", "y", "true", "1"], "accept"),
    **dict.fromkeys(["reject", "rejected", "no", "n", "false", "0"], "reject"),
    "clear": "clear",
}


def review(db: Database, table: side_tables.Table) -> dict[str, int]:
    """Store the decisions of a table of `word, other, decision`. Returns how many of each kind."""
    decided = _read(table)
    if not decided:
        raise PysemError("no row has a decision: write accept or reject in the column `decision`")
    rows = [(*pair, decision) for pair, decision in decided.items()]
    with db.transaction(), db.lend(decisions=columns_of(rows, "word", "other", "decision")):
        unknown = [word for (word,) in db.rows("exports/review").rows]
    if unknown:
        log.info(f"Stored as written, though no headwords of the corpus: {', '.join(unknown[:10])}")
    return {kind: list(decided.values()).count(kind) for kind in ("accept", "reject", "clear")}


def stored(db: Database) -> Decisions:
    """With each decision also for the other direction, unless that has its own."""
    rows = db.select("select word, other, decision from _reviews").rows
    return {(other, word): said for word, other, said in rows} | {row[:2]: row[2] for row in rows}


def protect_unsaved(db: Database, path: Path) -> None:
    """Refuse to write over a sheet whose decisions have not been stored."""
    decided: Decisions = {}
    with suppress(PysemError):  # whatever else the file is, it is the user's to replace
        _read(path, decided, strict=False)
    known = stored(db)
    if unsaved := sum(known.get(pair, "clear") != said for pair, said in decided.items()):
        raise PysemError(
            f"{path} has {unsaved} decision(s) that the database lacks: run `pysem review` on it"
            " first, or choose another --output"
        )


def _read(
    table: side_tables.Table, into: Decisions | None = None, strict: bool = True
) -> Decisions:
    decided: Decisions = {} if into is None else into

    def note(row: dict[str, Any]) -> None:
        if not (given := cells.text(row.get("decision")).lower()):
            return
        if strict and given not in _DECISIONS:
            raise ValueError(f"the decision {given!r} is none of accept, reject and clear")
        word, other = (unguarded(cells.phrase(row, name)).lower() for name in ("word", "other"))
        said = _DECISIONS.get(given, given)
        if decided.setdefault((word, other), said) != said:
            raise ValueError(f"decides {word!r} and {other!r} again, differently")

    side_tables.read_columns(table, ["word", "other", "decision"], _ALIASES, note)
    return decided
