"""Put the encoders' vectors into one small space, and describe each concept in it."""

import pickle
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from encode_wordnet import WORD, general_counts
from nltk.corpus import wordnet
from scipy import sparse

DIMENSIONS = 192
GLOSS_WEIGHT = 1.5  # of a word's definitions, beside the word by itself
WHITENING = 0.25  # each direction is divided by its variance to this power
RELATED = """part_meronyms part_holonyms member_meronyms member_holonyms substance_meronyms
    substance_holonyms attributes in_topic_domains""".split()


class Space(NamedTuple):
    words: list[str]
    rates: np.ndarray
    word_vectors: np.ndarray
    synsets: list[str]
    descriptions: np.ndarray  # for each synset, a vector for each of its aspects


def unit(vectors: np.ndarray, slack: float = 1e-9) -> np.ndarray:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + slack)


def encoded(folder: Path, kind: str) -> tuple[list[str], np.ndarray]:
    """The keys, and the vectors of every encoder side by side."""
    files = [np.load(path) for path in sorted(folder.glob(f"*.{kind}.npz"))]
    parts = [file["vectors"].astype(np.float32) for file in files]
    return files[0]["keys"].tolist(), np.hstack([unit(part - part.mean(0)) for part in parts])


def means(rows: Iterable[list[tuple[int, float]]], columns: int) -> sparse.csr_array:
    """A matrix that takes a weighted mean for each row."""
    rows = list(rows)
    cells = [(column, weight / sum(w for _, w in row)) for row in rows for column, weight in row]
    indices, weights = zip(*cells, strict=True)
    bounds = np.cumsum([0, *map(len, rows)])
    return sparse.csr_array((np.float32(weights), indices, bounds), (len(rows), columns))


def links(words: list[str], names: list[str]) -> dict[str, object]:
    """All that is read from WordNet and from the counts."""
    counts, synsets = general_counts(), [wordnet.synset(name) for name in names]
    word_rows, rows = ({key: row for row, key in enumerate(keys)} for keys in (words, names))

    def to_synsets(find: Callable) -> sparse.csr_array:
        return means(([(rows[other.name()], 1) for other in find(s)] for s in synsets), len(rows))

    def bag(text: str, without: Iterable[str] = ()) -> list[tuple[int, float]]:
        found = (w if w in word_rows else wordnet.morphy(w) for w in WORD.findall(text.lower()))
        kept = (word for word in found if word in word_rows and word not in without)
        return [(word_rows[word], 1 / (1 + counts[word] / 300)) for word in kept]

    def senses(word: str) -> list[tuple[int, float]]:
        lemmas = (enumerate(wordnet.lemmas(word, pos), 1) for pos in "nvar")
        return [
            (rows[e.synset().name()], (e.count() + 1 / n) ** 0.7) for own in lemmas for n, e in own
        ]

    return {
        "rates": np.float32([counts[word] for word in words]),
        "senses": means(map(senses, words), len(rows)),
        "up": to_synsets(lambda s: s.hypernyms() + s.instance_hypernyms()),
        "down": to_synsets(lambda s: s.hyponyms() + s.instance_hyponyms()),
        "sideways": [
            to_synsets(lambda s: [other for name in RELATED for other in getattr(s, name)()]),
            to_synsets(lambda s: s.topic_domains()),
            to_synsets(
                lambda s: [d.synset() for e in s.lemmas() for d in e.derivationally_related_forms()]
            ),
        ],
        "bags": [
            means((bag(" ".join(s.lemma_names())) for s in synsets), len(words)),
            means((bag(s.definition()) for s in synsets), len(words)),
            means((bag(" ".join(s.examples()), s.lemma_names()) for s in synsets), len(words)),
        ],
    }


def build(folder: Path) -> Space:
    (words, bare), (synsets, defined) = encoded(folder, "words"), encoded(folder, "synsets")
    if not (cache := folder / "links.pickle").exists():
        cache.write_bytes(pickle.dumps(links(words, synsets)))
    linked = pickle.loads(cache.read_bytes())
    rates, up, down = linked["rates"], linked["up"], linked["down"]

    vectors, defined = (
        unit(unit(bare) + GLOSS_WEIGHT * unit(linked["senses"] @ defined)),
        unit(defined),
    )
    typical = np.vstack([vectors[rates > 0.3], defined[::3]])
    variances, axes = np.linalg.eigh(typical.T @ typical / len(typical))
    projection = axes[:, ::-1][:, :DIMENSIONS] * variances[::-1][:DIMENSIONS] ** -WHITENING
    vectors, own = unit(vectors @ projection), unit(defined @ projection)
    in_text = rates / (1 + rates / 500)
    vectors = unit(vectors - in_text @ vectors / in_text.sum())

    aspects = [own, up @ own, up @ (up @ own), unit(down @ own, 0.1), up @ (down @ own)]
    aspects += [matrix @ own for matrix in linked["sideways"]]
    aspects += [unit(matrix @ vectors, 0.1) for matrix in linked["bags"]]
    return Space(words, rates, vectors, synsets, np.stack(aspects, 1))
