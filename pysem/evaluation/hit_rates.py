"""Hit rates by frequency band, with the significance of the differences."""

import re

from pysem.errors import PysemError
from pysem.models import registry
from pysem.store.database import Database
from pysem.store.session import Rows, stored

_LAST_RANK = 2**31 - 1


def hit_rates(
    db: Database, ranks: str | None, names: list[str], gold: str | None, pos: str
) -> Rows:
    """`ranks` is a band such as 1-600, several with commas between them, or `all`."""
    chosen = registry.use_several(db, "thesaurus", names)
    golds = [name for (name,) in db.select("select gold from _golds order by all").rows]
    if gold and gold not in golds:
        raise PysemError(f"there is no gold standard {gold!r}; the file has {', '.join(golds)}")
    bands = stored("_bands")
    if ranks:
        starts, ends = zip(*_bands(ranks), strict=True)
        bands = db.step("evaluation/own_bands", starts=list(starts), ends=list(ends))
    names = [model.name for model in chosen]
    found = db.rows("evaluation/table", bands=bands, models=names, gold=gold, pos=pos)
    if not found.rows:
        raise PysemError(
            f"no thesaurus has a {pos} to score" + (f" in ranks {ranks}" if ranks else "")
        )
    return found


def _bands(ranks: str) -> list[tuple[int, int]]:
    bands: list[tuple[int, int]] = []
    for band in str(ranks).replace("all", "1-").split(","):
        match = re.fullmatch(r"\s*(\d{1,9})\s*[-–]\s*(\d{1,9})?\s*", band)
        start, end = (int(match[1]), int(match[2] or _LAST_RANK)) if match else (0, 0)
        if not (bands[-1][1] if bands else 0) < start <= end:
            raise PysemError(f"--ranks takes rising bands such as 1-600,601-2000, not {ranks!r}")
        bands.append((start, end))
    return bands


def summary(db: Database) -> Rows:
    """Each thesaurus's hit rates for the commonest nouns and for all."""
    models = registry.note_behind(db, registry.every(db, "thesaurus"))
    return db.rows("evaluation/summary", models=[model.name for model in models] or [""])
