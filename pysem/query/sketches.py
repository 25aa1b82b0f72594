"""A word's collocates by relation, in the corpus or in two parts of it."""

from typing import NamedTuple

from pysem.errors import one_of
from pysem.progress import log
from pysem.query.hits import Headword
from pysem.query.subcorpus import Subcorpus
from pysem.relations import require_sketch_relation
from pysem.store.session import ALL_ROWS, Relation, Rows

RELATIONS_SHOWN = 14


class Shown(NamedTuple):
    relation: str | None
    sort: str
    min_freq: float | None
    limit: int


class _Counted(NamedTuple):
    pairs: Relation
    collocations: Relation


def sketch(part: Subcorpus, own: Headword, shown: Shown) -> Rows:
    db = part.db
    pairs, collocations = _count(part, own, shown.relation)
    best = db.step("search/best_collocates", collocations=collocations, **_bars(shown))
    found = db.rows(
        "search/sketch",
        best=best,
        patterns=db.query("search/patterns", pairs=pairs, collocations=collocations),
        phrases=db.query("search/phrases", best=best, pairs=pairs),
    )
    if not found.rows:
        log.info(f"The {own.word.pos} {own.word.word!r} has no such collocates")
    elif (count := db.count(collocations)) > len(found.rows):
        log.info(f"Showing {len(found.rows):,} of {count:,} collocates; -n 0 shows all")
    return found


def patterns(part: Subcorpus, own: Headword, relation: str | None) -> Rows:
    """The share of the word's uses that have each relation."""
    return part.db.rows("search/patterns", **_count(part, own, relation)._asdict())


def side_by_side(parts: list[Subcorpus], own: Headword, shown: Shown) -> Rows:
    db = parts[0].db
    first, second = (_count(part, own, shown.relation).collocations for part in parts)
    best = [
        db.query("search/best_collocates", collocations=c, **_bars(shown)) for c in (first, second)
    ]
    found = db.rows(
        "search/two_sketches", own=first, other=second, own_best=best[0], other_best=best[1]
    )
    uses = (db.count(part.only(own.hits)) for part in parts)
    return found._replace(totals=dict(zip(("total", "other_total"), uses, strict=True)))


def _bars(shown: Shown) -> dict[str, object]:
    one_of("sort", shown.sort, ("score", "freq"))
    shows_all = shown.limit == ALL_ROWS
    return {
        "sort": shown.sort,
        "min_freq": 0 if shows_all and shown.min_freq is None else shown.min_freq,
        "limit": shown.limit,
        "groups": ALL_ROWS if shows_all else RELATIONS_SHOWN,
    }


def _count(part: Subcorpus, own: Headword, relation: str | None) -> _Counted:
    db, relation = part.db, relation and require_sketch_relation(relation)
    pairs = db.step("search/in_relation", pairs=part.only(own.pairs), relation=relation)
    imported = db.query(
        "search/imported_ends", counted=db.query("corpus/originals", chosen=part.chosen)
    )
    collocations = db.step(
        "search/collocations",
        pairs=pairs,
        hits=part.only(own.hits),
        imported=imported,
        forms=part.forms,
        word=own.word.word if own.has_imported else None,
        pos=own.word.pos,
        relation=relation,
    )
    return _Counted(pairs, collocations)
