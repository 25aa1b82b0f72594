"""Clark and Weir's χ² search for the class that stands for each sense: its top."""

from collections.abc import Iterable, Iterator

import numpy as np
from scipy.special import chdtri

from pysem.models.preferences.counting import Counts
from pysem.models.presets import PreferenceSettings
from pysem.store.database import Database
from pysem.store.session import Relation, union

PAIRS_AT_ONCE = 50_000


def slot_ranges(db: Database, pairs: Relation) -> list[tuple[int, int]]:
    return db.rows("preferences/slot_ranges", pairs=pairs, size=PAIRS_AT_ONCE).rows


class Climb:
    """The χ² tests that one split allows, and the climbs that follow from them."""

    def __init__(self, db: Database, class_totals: Relation, alpha: float, statistic: str) -> None:
        self._db, self._statistic = db, statistic
        self._margins = db.step("climb/margins", class_totals=class_totals)
        self._parents = db.step("climb/parents", class_totals=class_totals)
        df = np.arange(1, db.rows("climb/most_df", margins=self._margins).rows[0][0] + 2)
        self._critical_values = db.given({"df": df, "critical": chdtri(df, alpha)})

    def tops(self, starts: Relation, class_counts: Iterable[Relation]) -> Iterator[Relation]:
        """Take every `slot_id, concept_id` of `starts` up a level at a time.

        After each level, yields the climbs that have stopped, with their `top_id`. Those that reach
        the root are left out. The counts may come in parts, each with whole slots.
        """
        db, parents = self._db, self._parents
        given = {"margins": self._margins, "critical_values": self._critical_values}
        tests = db.keep(
            db.query(
                "climb/tests",
                **given,
                class_counts=part,
                parents=parents,
                statistic=self._statistic,
            )
            for part in class_counts
        )
        choices = db.step("climb/choices", tests=tests, parents=parents)
        barriers = db.step("climb/barriers", tests=tests)
        climbers = db.query("climb/start", starts=starts, barriers=barriers)
        while True:
            level = db.step(
                "climb/level",
                climbers=climbers,
                parents=parents,
                choices=choices,
                barriers=barriers,
            )
            yield db.query("climb/stopped", level=level)
            climbers = db.query("climb/moved_up", level=level)
            if not db.count(climbers):
                return


class ChiSquareClasses:
    """A sense is judged by the association of its top with the predicate."""

    def __init__(self, db: Database, counts: Counts, settings: PreferenceSettings) -> None:
        self._db, self._counts, self._settings = db, counts, settings

    def assign(self, split: Relation) -> Relation:
        """Find the tops from this split, and put each sense in the group of its top.

        Returns the rows that an iteration can move. The others, about half, are summed once.
        """
        db, tops = self._db, self._db.keep(self._tops(split))
        self.groups = db.step("preferences/groups", tops=tops)
        split = db.step("preferences/regroup", split=split, tops=tops, groups=self.groups)
        pairs = db.step("preferences/moving_pairs", split=split)
        moving, self._settled = (
            db.query("preferences/part_of_split", split=split, pairs=pairs, is_among=is_among)
            for is_among in (True, False)
        )
        self._top_closure = db.step(
            "climb/top_closure", groups=self.groups, closure=self._counts.closure
        )
        self._settled_sums = [
            db.keep([sums]) for sums in self._sums(self._settled, self._members_of(self._settled))
        ]
        moving = db.keep([moving])
        self._members = db.keep([self._members_of(moving)])
        return moving

    def factors(self, moving: Relation) -> Relation:
        counts, totals = map(union, self._sums(moving, self._members), self._settled_sums)
        return self._db.step(
            "climb/associations",
            slots=self._counts.slots,
            groups=self.groups,
            top_counts=counts,
            top_totals=totals,
        )

    def whole(self, moving: Relation) -> Relation:
        return union(moving, self._settled)

    def _members_of(self, split: Relation) -> Relation:
        return self._db.query(
            "climb/members", split=split, top_closure=self._top_closure, groups=self.groups
        )

    def _sums(self, split: Relation, members: Relation) -> tuple[Relation, Relation]:
        return (
            self._db.query("climb/top_counts", split=split, members=members),
            self._db.query("climb/top_totals", split=split, top_closure=self._top_closure),
        )

    def _tops(self, split: Relation) -> Iterator[Relation]:
        db, settings = self._db, self._settings
        assert settings.alpha and settings.statistic
        totals = db.step("preferences/class_totals", split=split, closure=self._counts.closure)
        climb = Climb(db, totals, settings.alpha, settings.statistic)
        senses = db.step("preferences/slot_senses", split=split)
        counts = (
            db.query(
                "preferences/class_counts",
                senses=db.query("preferences/in_slots", items=senses, first=first, last=last),
                closure=self._counts.closure,
            )
            for first, last in slot_ranges(db, self._counts.pairs)
        )
        return climb.tops(senses, counts)
