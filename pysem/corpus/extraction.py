"""The task that takes a batch of passages to tokens, occurrences and mentions of terms."""

import threading
from typing import NamedTuple

import duckdb
import numpy as np
import pyarrow as pa

from pysem.parsing.batch import PARTS_OF_SPEECH, POS_CODES, Parsed
from pysem.parsing.task import ParseSettings, Passage, parse
from pysem.store.arrow import Coded
from pysem.store.session import Session

# The words without a role that clauses.sql and mentions.sql look for.
_TIES_AND_HYPHENS = frozenset("who whom whose which that where when why - – ‐ ‑".split())
_scratch = threading.local()


class Extracted(NamedTuple):
    parsed: Parsed
    occurrences: pa.Table  # noun, relation, predicate; tokens are numbered through the batch
    mentions: pa.Table  # first_token, noun, term


def extract(passages: list[Passage], settings: ParseSettings) -> Extracted:
    parsed = parse(passages, settings)
    if not hasattr(_scratch, "db"):
        _scratch.db = Session(duckdb.connect(config={"threads": 1}))
        _scratch.db.execute("set enable_progress_bar = false")
        _scratch.roles = dict(_scratch.db.rows("corpus/roles").rows)
    db, known = _scratch.db, _scratch.roles
    roles = [known.get(label) or known.get(label.split(":")[0], "other") for label in parsed.labels]
    parents, pos = parsed.parents(), parsed.entry_pos[parsed.entry_ids]
    label_ids = np.where(parsed.heads > 0, parsed.label_ids, len(roles))
    roles.append("other")
    # Most determiners, adverbs and punctuation bear on no triple, and SQL is quicker without them.
    has_role = np.array([role != "other" for role in roles])[label_ids]
    is_marked = np.array([entry[1] in _TIES_AND_HYPHENS for entry in parsed.entries], bool)
    kept = np.flatnonzero(has_role | (pos <= POS_CODES["verb"]) | is_marked[parsed.entry_ids])
    batch = {
        "token": kept.astype(np.int32),
        "head": parents[kept],
        "entry": parsed.entry_ids[kept],
        "role": Coded(label_ids[kept], roles),
        "pos": Coded(pos[kept], PARTS_OF_SPEECH),
        "head_pos": Coded(pos[parents[kept]], PARTS_OF_SPEECH),
    }
    entries = {
        "entry": np.arange(len(parsed.entries), dtype=np.int32),
        "form": [entry[0] for entry in parsed.entries],
        "lemma": [entry[1] for entry in parsed.entries],
    }
    with db.lend(batch=batch, entries=entries):
        db.run("corpus/clauses")
        return Extracted(parsed, db.arrow("corpus/occurrences"), db.arrow("corpus/mentions"))
