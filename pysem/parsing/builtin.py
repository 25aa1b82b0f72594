"""The built-in front end: tokeniser, splitter, tagger, parser and lemmatiser in turn."""

import threading
from functools import cache
from typing import NamedTuple

import numpy as np

from pysem.parsing import features, network, tagger, transitions
from pysem.parsing.batch import Array, Corrections, Entry, Parsed, corrected
from pysem.parsing.cleaning import clean
from pysem.parsing.lemmas import is_doubtful, lemma_and_pos
from pysem.parsing.markers import is_marker
from pysem.parsing.morphology import shipped
from pysem.parsing.names import retag_capitalised_nouns
from pysem.parsing.scanner import GLUED, NEW_TEXT, scan
from pysem.parsing.sentences import sentence_starts
from pysem.parsing.tagger import TAGS
from pysem.resources import DATA
from pysem.simd import aligned

_LOADING = threading.Lock()
_IS_AUXILIARY = np.isin(transitions.LABELS, ["aux", "auxpass"])
_IS_OBJECT = np.isin(transitions.LABELS, ["dobj"])


class Trees(NamedTuple):
    tags: Array
    heads: Array
    labels: Array


@cache
def _model() -> dict[str, Array]:
    with np.load(DATA / "parser.npz") as file:
        return {
            name: network.paired(array) if name.endswith("output") else aligned(array)
            for name, array in file.items()
        }


def _entry(form: str, reading: int) -> Entry:
    """A reading is twice the tag's number, plus 1 for an auxiliary."""
    tag = TAGS[reading // 2]
    lemma, pos = lemma_and_pos(form, tag)
    pos = "aux" if pos == "verb" and reading % 2 else pos
    fallback = form.lower() if pos == "noun" and is_doubtful(form, lemma) else ""
    return form, lemma, pos, lemma, tag, fallback


def parse_tokens(forms: list[str], form_ids: Array, glued: Array, bounds: Array) -> Trees:
    """Tag and parse sentences that are already tokenised.

    The parser does not see links, hashtags and the like. They depend on the sentence's root.
    """
    is_word = ~np.fromiter(map(is_marker, forms), bool, len(forms))[form_ids]
    if is_word.all():
        return _parse_words(forms, form_ids, glued, bounds)
    firsts, words_before = bounds[:-1], np.append(0, np.cumsum(is_word, dtype=np.int32))
    is_word[firsts[words_before[bounds[1:]] == words_before[firsts]]] = True  # to be the root
    words = np.flatnonzero(is_word)
    own_bounds = np.searchsorted(words, bounds)
    own = _parse_words(forms, form_ids[words], glued[words], own_bounds)
    positions = (words + 1 - np.repeat(firsts, np.diff(own_bounds))).astype(np.int16)
    trees = Trees(
        np.full(len(form_ids), TAGS.index("X"), np.uint8),
        np.repeat(positions[own.heads == 0], np.diff(bounds)),
        np.full(len(form_ids), transitions.LABELS.index("dep"), np.uint8),
    )
    heads = positions[np.repeat(own_bounds[:-1], np.diff(own_bounds)) + own.heads - 1]
    trees.tags[words], trees.labels[words] = own.tags, own.labels
    trees.heads[words] = heads * (own.heads > 0)
    return trees


def _parse_words(forms: list[str], form_ids: Array, glued: Array, bounds: Array) -> Trees:
    with _LOADING:
        model, _ = _model(), shipped()
    vocabulary = features.Vocabulary(*(model[name] for name in features.Vocabulary._fields))
    table, rows, in_heading = features.describe(forms, form_ids, glued, bounds, vocabulary)
    size = len(form_ids)
    trees = Trees(np.zeros(size, np.uint8), np.zeros(size, np.int16), np.zeros(size, np.uint8))
    text = (network.new_places(), table, rows, tagger.longest_first(bounds), trees.tags)
    tagger.tag(model["tagger_weights"], model["tagger_output"], tagger.MASKS, *text)
    parser = (model["parser_weights"], model["parser_output"], transitions.MASKS)
    states = np.stack([transitions.new_state(bounds)] * network.AT_ONCE)
    ends = np.zeros((network.AT_ONCE, 3), np.int64)
    transitions.parse(*parser, *text, states, ends, trees.heads, trees.labels)
    retag_capitalised_nouns(forms, form_ids, bounds, in_heading, trees.tags)
    return trees


def _retag_transitive_lay(forms: list[str], form_ids: Array, bounds: Array, trees: Trees) -> None:
    """`lay` with an object is no past tense of `lie`, which takes none."""
    if "lay" in forms:
        objects = np.flatnonzero(_IS_OBJECT[trees.labels])
        verbs = bounds[np.searchsorted(bounds, objects, "right") - 1] + trees.heads[objects] - 1
        verbs = verbs[form_ids[verbs] == forms.index("lay")]
        trees.tags[verbs[trees.tags[verbs] == TAGS.index("VBD")]] = TAGS.index("VBP")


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

    _retag_transitive_lay(forms, form_ids, bounds, trees)

    readings = 2 * len(TAGS)
    keys = form_ids * readings + 2 * trees.tags.astype(np.int32) + _IS_AUXILIARY[trees.labels]
    numbers = np.zeros(len(forms) * readings, np.int32)
    numbers[keys] = 1
    distinct = np.flatnonzero(numbers)
    numbers[distinct] = np.arange(len(distinct))
    pairs = zip((distinct // readings).tolist(), (distinct % readings).tolist(), strict=True)
    entries = [_entry(forms[form], reading) for form, reading in pairs]
    if corrections:
        entries = [corrected(entry, corrections) for entry in entries]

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
