"""The task that takes a batch of passages to tokens, occurrences and mentions of terms."""

import threading
from typing import NamedTuple

import duckdb
import numpy as np
import pyarrow as pa

from pysem.parsing.batch import PARTS_OF_SPEECH, Parsed
from pysem.parsing.task import ParseSettings, Passage, parse
from pysem.store.arrow import Coded
from pysem.store.session import Session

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
    batch = {
        "token": np.arange(len(parents), dtype=np.int32),
        "head": parents,
        "entry": parsed.entry_ids,
        "role": Coded(np.where(parsed.heads > 0, parsed.label_ids, len(roles)), [*roles, "other"]),
        "pos": Coded(pos, PARTS_OF_SPEECH),
        "head_pos": Coded(pos[parents], PARTS_OF_SPEECH),
    }
    entries = {
        "entry": np.arange(len(parsed.entries), dtype=np.int32),
        "form": [entry[0] for entry in parsed.entries],
        "lemma": [entry[1] for entry in parsed.entries],
    }
    with db.lend(batch=batch, entries=entries):
        db.run("corpus/clauses")
        return Extracted(parsed, db.arrow("corpus/occurrences"), db.arrow("corpus/mentions"))
