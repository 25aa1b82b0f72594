"""Clark and Weir's χ² search for the class that stands for each sense."""

from collections.abc import Iterable, Iterator

import numpy as np
from scipy.special import chdtri

from pysem.store.database import Database

PAIRS_AT_ONCE = 40_000


def slot_ranges(db: Database) -> list[tuple[int, int]]:
    return db.rows("preferences/chunks", size=PAIRS_AT_ONCE).rows


def find_tops(db: Database, alpha: float, statistic: str) -> None:
    """Give each sense in `split` the group of its top."""
    db.run("preferences/class_totals")
    for _ in climbs(db, slot_ranges(db), alpha, statistic):
        db.run("preferences/keep_tops")
    db.run("preferences/attach_tops")
    db.run("preferences/members")


def count_classes(db: Database, first: int, last: int, for_scoring: bool) -> None:
    """F(c,v) for a range of slots: all of them, or those with a pair to score."""
    db.run(f"preferences/{'want_asked' if for_scoring else 'want_slots'}", first=first, last=last)
    db.run("preferences/slot_classes")


def climbs(
    db: Database,
    ranges: Iterable[tuple[int, int]],
    alpha: float,
    statistic: str,
    for_scoring: bool = False,
) -> Iterator[None]:
    """Fill `reached` for each range of slots in turn, from `split` and `class_totals`.

    The climbs begin at the concepts that each slot has or, for scoring, at every concept.
    """
    df = np.arange(1, db.rows("preferences/families").rows[0][0] + 2)
    with db.lend(critical_values={"df": df, "critical": chdtri(df, alpha)}):
        for first, last in ranges:
            count_classes(db, first, last, for_scoring)
            db.run("preferences/cells")
            if for_scoring:
                db.run("preferences/all_climbers")
            db.shadow("preferences/_statistics")
            db.run("preferences/climb", statistic=statistic)
            yield
