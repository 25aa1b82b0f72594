"""The task that takes a batch of passages to tokens, occurrences and mentions of terms."""

import threading
from typing import NamedTuple

import duckdb
import numpy as np
import pyarrow as pa

from pysem.parsing.batch import POS_CODES, Parsed
from pysem.parsing.task import ParseSettings, Passage, parse
from pysem.store.arrow import columns_of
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
    other = known["dep"]  # the role of a label that bears on no triple
    roles = [known.get(label, known.get(label.split(":")[0], other)) for label in parsed.labels]
    role = np.array(roles, np.uint8).take(parsed.label_ids)
    role[parsed.heads == 0] = other
    entries = columns_of(parsed.entries, "form", "lemma")
    # Most determiners, adverbs and punctuation bear on no triple, and SQL is quicker without them.
    is_needed = np.fromiter(map(_TIES_AND_HYPHENS.__contains__, entries["lemma"]), bool)
    is_needed |= parsed.entry_pos <= POS_CODES["verb"]
    kept = np.flatnonzero((role != other) | is_needed.take(parsed.entry_ids))
    heads, pos = parsed.parents().take(kept), parsed.entry_pos.take(parsed.entry_ids)
    batch = {
        "token": kept.astype(np.int32),
        "head": heads,
        "entry": parsed.entry_ids.take(kept),
        "role": role.take(kept),
        "pos": pos.take(kept),
        "head_pos": pos.take(heads),
    }
    numbers = np.arange(len(parsed.entries), dtype=np.int32)
    with db.lend(batch=batch, entries={"entry": numbers, **entries}):
        db.run("corpus/clauses")
        return Extracted(parsed, db.arrow("corpus/occurrences"), db.arrow("corpus/mentions"))
