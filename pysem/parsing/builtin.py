"""The built-in front end: tokeniser, splitter, tagger, parser and lemmatiser in turn."""

import threading
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from pysem.parsing import features, tagger, transitions
from pysem.parsing.batch import Corrections, Entry, Parsed, entry
from pysem.parsing.cleaning import clean
from pysem.parsing.lemmas import lemma_and_pos
from pysem.parsing.morphology import shipped
from pysem.parsing.names import retag_capitalised_nouns
from pysem.parsing.scanner import GLUED, NEW_TEXT, Array, scan
from pysem.parsing.sentences import sentence_starts
from pysem.parsing.tagger import TAGS
from pysem.resources import DATA
from pysem.simd import aligned_zeros

_LOADING = threading.Lock()


class Trees(NamedTuple):
    tags: Array
    heads: Array
    labels: Array


@cache
def _model() -> dict[str, Array]:
    model = {}
    with np.load(DATA / "parser.npz") as file:
        for name, array in file.items():
            kind = np.float32 if name.endswith("output") else array.dtype
            model[name] = aligned_zeros(array.shape, kind)
            model[name][:] = array
    return model


@lru_cache(1 << 19)
def _entry(form: str, tag: int) -> Entry:
    return entry(form, *lemma_and_pos(form, TAGS[tag]), {})


def parse_tokens(forms: list[str], form_ids: Array, glued: Array, bounds: Array) -> Trees:
    """Tag and parse sentences that are already tokenised."""
    with _LOADING:
        model, _ = _model(), shipped()
    vocabulary = features.Vocabulary(*(model[name] for name in features.Vocabulary._fields))
    table, rows, in_heading = features.describe(forms, form_ids, glued, bounds, vocabulary)
    size = len(form_ids)
    trees = Trees(np.zeros(size, np.uint8), np.zeros(size, np.int16), np.zeros(size, np.uint8))
    text = (table, rows, bounds, trees.tags)
    tagger.tag(model["tagger_weights"], model["tagger_output"], tagger.MASKS, *text)
    network = (model["parser_weights"], model["parser_output"], transitions.MASKS)
    transitions.parse(*network, *text, transitions.new_state(bounds), trees.heads, trees.labels)
    retag_capitalised_nouns(forms, form_ids, bounds, in_heading, trees.tags)
    return trees


def parse_texts(texts: list[str], corrections: Corrections) -> Parsed:
    texts = [clean(text) for text in texts]
    scanned = scan(texts)
    forms, form_ids, starts = scanned.forms, scanned.form_ids, scanned.starts
    ends = starts + np.fromiter(map(len, forms), np.int32, len(forms))[form_ids]
    firsts = sentence_starts(scanned, ends)
    bounds = np.append(firsts, len(form_ids))
    glued = scanned.gaps == GLUED
    glued[firsts] = False
    trees = parse_tokens(forms, form_ids, glued, bounds)

    keys = form_ids * len(TAGS) + trees.tags
    numbers = np.zeros(len(forms) * len(TAGS), np.int32)
    numbers[keys] = 1
    distinct = np.flatnonzero(numbers)
    numbers[distinct] = np.arange(len(distinct))
    pairs = zip((distinct // len(TAGS)).tolist(), (distinct % len(TAGS)).tolist(), strict=True)
    entries = [_entry(forms[form], tag) for form, tag in pairs]
    if corrections:
        entries = [entry(*plain[:3], corrections) for plain in entries]

    spans = zip(starts[firsts].tolist(), ends[bounds[1:] - 1].tolist(), strict=True)
    return Parsed(
        texts=[scanned.text[start:end] for start, end in spans],
        passages=scanned.texts_begun[np.cumsum(scanned.gaps[firsts] == NEW_TEXT) - 1],
        bounds=bounds,
        entries=entries,
        entry_ids=numbers[keys],
        heads=trees.heads,
        labels=transitions.LABELS,
        label_ids=trees.labels,
        start_chars=starts - np.repeat(starts[firsts], np.diff(bounds)),
    )
