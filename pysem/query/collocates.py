"""Words near the hits, and runs of words."""

from typing import NamedTuple

from pysem.errors import PysemError, one_of
from pysem.query.hits import tokens
from pysem.query.subcorpus import Subcorpus
from pysem.query.words import spelling
from pysem.store.session import Relation, stored

MEASURES = ("log_dice", "mi", "t_score", "log_likelihood", "freq")
MOST_WINDOW = 50
_ALIASES = {"logdice": "log_dice", "t": "t_score", "tscore": "t_score", "ll": "log_likelihood"}


class Window(NamedTuple):
    """Tokens on each side of a hit, within its sentence."""

    size: int
    left: int | None
    right: int | None
    by: str

    def tokens(self, part: Subcorpus, hits: Relation) -> Relation:
        left, right = (self.size if side is None else side for side in (self.left, self.right))
        if not (min(left, right) >= 0 and 0 < max(left, right) <= MOST_WINDOW):
            raise PysemError(
                f"a window has up to {MOST_WINDOW} tokens on each side, and at least 1"
            )
        one_of("by", self.by, ("lemma", "form"))
        return part.db.query("search/near_tokens", hits=hits, before=left, after=right)


def collocates(
    part: Subcorpus, hits: Relation, window: Window, measure: str, min_freq: int, limit: int
) -> Relation:
    measure = measure.lower().replace("-", "_")
    one_of("measure", measure := _ALIASES.get(measure, measure), MEASURES)
    return part.db.query(
        "search/collocates",
        hits=hits,
        near=window.tokens(part, hits),
        forms=part.forms,
        attribute=window.by,
        measure=measure,
        min_freq=min_freq,
        limit=limit,
    )


def near(part: Subcorpus, hits: Relation, window: Window, collocate: str) -> Relation:
    """Each hit, once for each token of the collocate in its window."""
    around = window.tokens(part, hits)
    return part.db.query("search/near_hits", near=around, attribute=window.by, word=collocate)


def ngrams(
    part: Subcorpus, size: int, containing: str | None, min_freq: int, limit: int
) -> Relation:
    if not 2 <= size <= 6:
        raise PysemError("--size is a number of words from 2 to 6")
    db = part.db
    runs = part.only(db.query("search/runs", tokens=stored("_tokens")))
    later = " ".join(
        f"join numbers as word_{at} on runs.form_{at} = word_{at}.form_id" for at in range(size)
    )
    numbers = db.query("search/word_numbers")
    columns = ", ".join(f"word_{at}.number" for at in range(size))
    sql = f"""(with numbers as {numbers.sql}
        select [{columns}] as numbers, count(*) as freq from {runs.sql} as runs {later}
        where runs.sentence_{size - 1} = runs.sentence_id group by {columns})"""
    return db.query(
        "search/ngrams",
        counts=Relation(sql, "counts", runs.parameters, [runs]),
        sentences=part.sentences,
        words=tokens(db, spelling(containing or "").lower()) if containing else [],
        min_freq=min_freq,
        limit=limit,
    )
