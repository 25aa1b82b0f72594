"""The unit of parsing work that a thread, a process or a cluster worker does."""

from dataclasses import dataclass, field
from typing import cast

import numpy as np

from pysem.parsing import annotated, builtin, spacy_parser
from pysem.parsing.batch import Corrections, Parsed, Sentence
from pysem.parsing.phrases import join_phrases

Passage = str | list[Sentence]


@dataclass(frozen=True)
class ParseSettings:
    spacy_model: str | None = None
    corrections: Corrections = field(default_factory=dict)
    wanted_nouns: frozenset[str] | None = None  # keep only sentences that have one of these


def parse(passages: list[Passage], settings: ParseSettings) -> Parsed:
    """Parse passages that are all raw text or all tokenised."""
    if isinstance(passages[0], str) and not settings.spacy_model:
        parsed = builtin.parse_texts(cast(list[str], passages), settings.corrections)
    else:
        sentences = cast(list[list[Sentence]], passages)
        if isinstance(passages[0], str) and settings.spacy_model:
            sentences = spacy_parser.annotate(cast(list[str], passages), settings.spacy_model)
        parsed = annotated.parse_sentences(sentences, settings.corrections)
    join_phrases(parsed)
    if settings.wanted_nouns is None:
        return parsed
    return parsed.select(_mentions(parsed, settings.wanted_nouns))


def _mentions(parsed: Parsed, nouns: frozenset[str]) -> np.ndarray:
    """Which sentences have one of the nouns, those of several words included."""
    last_words = {noun.rpartition(" ")[2] for noun in nouns}
    is_likely = [
        pos in ("noun", "name") and (word in nouns or word in last_words)
        for _, _, pos, word, _, _ in parsed.entries
    ]
    found, sentences = np.zeros(len(parsed.texts), bool), parsed.sentence_of_token()
    for token in np.flatnonzero(np.array(is_likely, bool)[parsed.entry_ids]).tolist():
        first = max(parsed.bounds[sentences[token]], token - 3)
        *before, last = (parsed.entries[e] for e in parsed.entry_ids[first : token + 1])
        words = [*(entry[0].lower() for entry in before), last[3]]
        found[sentences[token]] |= any(" ".join(words[at:]) in nouns for at in range(len(words)))
    return found
