"""Two levels of classes, cut where the corpus has enough counts to learn from."""

from collections.abc import Iterator

from pysem.models.preferences.counting import Counts
from pysem.models.presets import PreferenceSettings
from pysem.store.database import Database
from pysem.store.session import Relation


class ShareClasses:
    """A sense is judged by how much more than chance the predicate takes its fine class."""

    def __init__(self, db: Database, counts: Counts, settings: PreferenceSettings) -> None:
        self._db, self._counts, self._settings = db, counts, settings

    def assign(self, split: Relation) -> Relation:
        """Find the classes from this split. Returns it with each sense in the group of its own."""
        db = self._db
        self._classes = db.keep(
            self._levels(db.step("classes/shares", split=split, closure=self._counts.closure))
        )
        tops = db.step("classes/fine_tops", split=split, classes=self._classes)
        self.groups = db.step("preferences/groups", tops=tops)
        return db.step("preferences/regroup", split=split, tops=tops, groups=self.groups)

    def factors(self, split: Relation) -> Relation:
        return self._db.step(
            "classes/affinities",
            split=split,
            slots=self._counts.slots,
            groups=self.groups,
            classes=self._classes,
            smoothing=self._settings.smoothing,
        )

    def whole(self, split: Relation) -> Relation:
        """`assign` holds no rows back."""
        return split

    def _levels(self, shares: Relation) -> Iterator[Relation]:
        """From the root down, each concept with its fine and its broad class."""
        cuts = {"fine_share": self._settings.fine_share, "broad_share": self._settings.broad_share}
        level = self._db.step("classes/root", shares=shares)
        while self._db.count(level):
            yield level
            level = self._db.step("classes/level_below", level=level, shares=shares, **cuts)
