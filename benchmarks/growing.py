"""A corpus of any size made from real text, whose vocabulary and collocations keep growing."""

import re
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from pysem.parsing.morphology import RULES, shipped

HEAPS = 0.55  # distinct words grow as this power of the length, as they do in English
SWAPPED = 0.3  # of the content words of each copy, exchanged for others of their kind
COMMON = 300  # the commonest words, which carry the syntax, stay as they are
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


def write_copies(source: Path, target: Path, copies: int) -> None:
    """Write `copies` folders under `target`, each an altered copy of the text in `source`."""
    text = "\n\n".join(p.read_text(errors="replace") for p in sorted(source.rglob("*.txt")))
    pieces = re.split(r"([A-Za-z]+)", text)
    counts = Counter(pieces[1::2])
    words = [word for word, _ in counts.most_common()]
    numbers = {word: number for number, word in enumerate(words)}
    tokens = np.array([numbers[word] for word in pieces[1::2]])

    kinds: dict[object, int] = defaultdict(lambda: len(kinds))
    kind_of = np.array([kinds[_kind(word)] for word in words])
    content = np.flatnonzero(tokens >= COMMON)
    rng = np.random.default_rng(0)
    for copy in range(copies):
        altered, spellings = tokens.copy(), np.array(words, object)
        if copy:
            places = content[rng.random(len(content)) < SWAPPED]
            places = places[np.argsort(kind_of[tokens[places]], kind="stable")]
            shuffled = np.lexsort((rng.random(len(places)), kind_of[tokens[places]]))
            altered[places] = tokens[places[shuffled]]
            new = int(len(words) * ((copy + 1) ** HEAPS - copy**HEAPS))
            for number in rng.choice(np.arange(2000, len(words)), new, replace=False):
                word = _SYLLABLES[copy % 70] + _SYLLABLES[copy // 70] + words[number].lower()
                spellings[number] = word.title() if words[number][0].isupper() else word
        pieces[1::2] = spellings[altered].tolist()
        folder = target / f"{copy:03}"
        folder.mkdir(parents=True, exist_ok=True)
        for part, start in enumerate(range(0, len(pieces), 200_000)):
            (folder / f"{part}.txt").write_text("".join(pieces[start : start + 200_000]))


def _kind(word: str) -> tuple[object, ...]:
    """Words of one kind can stand in each other's places."""
    wordnet, lower = shipped(), word.lower()
    readings = [(lower in wordnet.counts[pos], bool(wordnet.bases(lower, pos))) for pos in RULES]
    return word[0].isupper(), word.isupper(), re.sub(r".*?(ing|ed|ly|s|)$", r"\1", lower), *readings
