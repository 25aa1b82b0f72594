"""Store a thesaurus's words and lists, however they were found."""

from typing import TYPE_CHECKING, Any

import numpy as np

from pysem.models.thesaurus.judging import judge
from pysem.models.thesaurus.topics import find_topics
from pysem.store.database import Database
from pysem.store.session import Relation

if TYPE_CHECKING:
    from pysem.models.thesaurus.lists import Lists


def store_neighbours(db: Database, first_entry: int, lists: "Lists", **more: Any) -> None:
    """Each of the further columns has the shape of the lists."""
    words, places = np.nonzero(lists.others >= 0)
    columns = {
        "entry_id": words + first_entry,
        "rank": places + 1,
        "neighbour_id": lists.others[words, places] + first_entry,
        "score": lists.scores[words, places],
    }
    db.insert("_neighbours", columns | {name: own[words, places] for name, own in more.items()})


def store_entries(db: Database, model_id: int, headwords: Relation, **columns: Any) -> None:
    """The columns are entry_id, mass and scale."""
    rows = db.query(
        "thesaurus/entries", headwords=headwords, measured=db.given(columns), id=model_id
    )
    db.insert("_entries", rows)


def finish(db: Database, model_id: int) -> None:
    """Store what follows from the lists."""
    judge(db, model_id)
    find_topics(db, model_id)
