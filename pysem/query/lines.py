"""The concordance: which of the hits to show, in what order, and with what around them."""

from typing import NamedTuple

from pysem.errors import PysemError, one_of
from pysem.query.subcorpus import Subcorpus
from pysem.store.session import ALL_ROWS, Relation, Rows
from pysem.store.sqlfiles import quoted

SORTS = ("position", "left", "right", "match")
MOST_CONTEXT = 20  # sentences
_RATED = 5000  # sentences, among which the good ones are sought


class Page(NamedTuple):
    limit: int
    offset: int = 0
    sort: str | None = None
    sample: int | None = None
    seed: int = 0
    good: bool = False
    context: int = 0
    metadata: tuple[str, ...] = ()


def lines(part: Subcorpus, hits: Relation, page: Page) -> Rows:
    db = part.db
    kept = db.keep([part.only(hits)])
    return db.fetch(query(part, kept, page))._replace(totals=part.totals(db.count(kept)))


def query(part: Subcorpus, hits: Relation, page: Page) -> Relation:
    """Unless it is sorted, a page is a random sample, so that no one document fills it."""
    db = part.db
    if page.sort:
        one_of("sort", page.sort, SORTS)
    if page.good and page.sort:
        raise PysemError("--good is an order of its own: leave out --sort")
    if not 0 <= page.context <= MOST_CONTEXT:
        raise PysemError(f"--context is a number of sentences from 0 to {MOST_CONTEXT}")
    if page.offset < 0 or (page.sample is not None and page.sample < 1):
        raise PysemError("--offset is a number from 0, and --sample a number from 1")
    span, seed = {"limit": page.limit, "offset": min(page.offset, ALL_ROWS)}, page.seed % 2**63
    if size := page.sample or _RATED * page.good:
        hits = db.query("search/sample", hits=hits, seed=seed, limit=min(size, ALL_ROWS), offset=0)
    if page.good:
        found = db.query("search/good_lines", lines=db.query("search/lines", hits=hits), **span)
    elif page.sort in SORTS[1:]:
        every = db.query("search/lines", hits=hits)
        found = db.query("search/sorted_lines", lines=every, sort=page.sort, **span)
    else:
        if page.sort or page.sample:
            hits = db.query("search/first_hits", hits=hits, **span)
        else:
            hits = db.query("search/sample", hits=hits, seed=seed, **span)
        found = db.query("search/lines", hits=hits)
    if page.context:
        found = db.query("search/wider_lines", lines=found, sentences=page.context)
    shown = "left_context, keyword, right_context, source, sentence_id, position"
    for key in dict.fromkeys(page.metadata):
        column = quoted(part.column(key))
        shown += f", (select {column} from document_details as own"
        shown += f" where own.document_id = lines.document_id) as {column}"
    sql = f"(select {shown} from {found.sql} as lines order by place)"
    return Relation(sql, "lines", found.parameters, [found])
