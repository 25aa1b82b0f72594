"""The task that takes a batch of passages to tokens, occurrences and mentions of terms."""

import threading
from typing import NamedTuple

import duckdb
import numpy as np
import pyarrow as pa

from pysem.parsing import wordlists
from pysem.parsing.batch import POS_CODES, Parsed
from pysem.parsing.scanner import Array
from pysem.parsing.task import ParseSettings, Passage, parse
from pysem.store.arrow import columns_of
from pysem.store.session import Relation, Session

# The words without a role that the steps look for.
_SOUGHT = wordlists.RELATIVE_WORDS
_worker = threading.local()


class Extracted(NamedTuple):
    parsed: Parsed
    occurrences: pa.Table  # noun, relation, predicate; tokens are numbered through the batch
    mentions: pa.Table  # first_token, noun, last_token, term
    is_prose: Array  # for each sentence


def extract(passages: list[Passage], settings: ParseSettings) -> Extracted:
    return from_trees(parse(passages, settings))


def from_trees(parsed: Parsed) -> Extracted:
    if not hasattr(_worker, "db"):
        _worker.db = Session(duckdb.connect(config={"threads": 1}))
        _worker.db.execute("set enable_progress_bar = false")
        _worker.db.script("schema/extraction")
        _worker.roles = dict(_worker.db.rows("extraction/roles").rows)
    db = _worker.db
    batch, entries = _tokens(db, parsed, _worker.roles)
    arcs = db.step("extraction/arcs", batch=batch)
    words = {"arcs": arcs, "entries": entries}
    heads = db.step("extraction/heads", arcs=arcs)
    clauses = db.step(
        "extraction/clauses",
        **words,
        heads=heads,
        giving_verbs=sorted(wordlists.GIVING_VERBS),
        active_ending=wordlists.ACTIVE_ENDING,
    )
    phrases = db.step("extraction/phrases", **words, heads=heads)
    arguments = db.step(
        "extraction/arguments",
        **words,
        clauses=clauses,
        phrases=phrases,
        agent_word=wordlists.AGENT_WORD,
        relative_words=sorted(wordlists.RELATIVE_WORDS),
        adverbial_nouns=sorted(wordlists.ADVERBIAL_NOUNS),
    )
    occurrences = db.query(
        "extraction/occurrences",
        arcs=arcs,
        clauses=clauses,
        conjuncts=db.step("extraction/conjuncts", clauses=clauses),
        phrases=phrases,
        arguments=arguments,
    )
    mentions = db.query(
        "extraction/mentions",
        **words,
        phrases=phrases,
        preposition=wordlists.TERM_PREPOSITION,
        partitives=sorted(wordlists.PARTITIVES),
    )
    return Extracted(parsed, db.arrow(occurrences), db.arrow(mentions), _are_prose(parsed))


def _are_prose(parsed: Parsed) -> Array:
    """A sentence of prose has a verb, and under a quarter of its tokens are numbers."""
    pos, firsts = parsed.entry_pos.take(parsed.entry_ids), parsed.bounds[:-1]
    if not len(firsts):
        return np.zeros(0, bool)
    has_verb = np.logical_or.reduceat(
        (pos == POS_CODES["verb"]) | (pos == POS_CODES["aux"]), firsts
    )
    numbers = np.add.reduceat(pos == POS_CODES["num"], firsts, dtype=np.int32)
    return has_verb & (4 * numbers < np.diff(parsed.bounds))


def _tokens(db: Session, parsed: Parsed, known: dict[str, int]) -> tuple[Relation, Relation]:
    """The tokens that bear on a triple, and the entries that they point to."""
    other = known["dep"]  # the role of a label that bears on no triple
    roles = [known.get(label, known.get(label.split(":")[0], other)) for label in parsed.labels]
    role = np.array(roles, np.uint8).take(parsed.label_ids)
    role[parsed.heads == 0] = other
    entries = columns_of(parsed.entries, "form", "lemma")
    # Most determiners, adverbs and punctuation bear on no triple, and SQL is quicker without them.
    is_needed = np.fromiter(map(_SOUGHT.__contains__, entries["lemma"]), bool)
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
    described = {
        "entry": np.arange(len(parsed.entries), dtype=np.int32),
        "is_participle": np.array([entry[4] == "VBN" for entry in parsed.entries], bool),
    }
    return db.given(batch), db.given(described | entries)
