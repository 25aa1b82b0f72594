"""The uses of nouns that train_vectors.py learns from, read as pysem reads any corpus."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

import pysem
from pysem.corpus.scope import scope
from pysem.evaluation.sense_tags import tagged_tokens
from pysem.file.opening import reading
from pysem.models.senses import kernels, network
from pysem.models.senses.text import Forms, Reader, Text
from pysem.models.vectors import WordVectors
from pysem.store.database import Database

CUES = 200  # function words that get weights of their own
LINKS = 4  # that are read of each use
MOST_SENSES, UNTAGGED_SENSES = 33, 4
UNTAGGED_USES = 700_000
PLACED_USES = 30  # of each word, about
_FUNCTION_WORDS = f"""select lower(lemma) from _forms
    where pos not in ('noun', 'name', 'verb', 'adj', 'adv', 'num')
    group by all order by sum(freq) desc, 1 limit {CUES}"""
_SENSES = """select _words.word_id, list(concept order by sense_number),
        list(tag_count + 1 / sense_number order by sense_number)
    from _words inner join senses on word = noun where pos in ('noun', 'name') group by all"""
_PARTS = """select word_id, pos = 'name', split_part(lower(word), ' ', 1),
    split_part(lower(word), ' ', -1) from _words"""


class Uses(NamedTuple):
    near: torch.Tensor
    wide: torch.Tensor
    rows: torch.Tensor  # the vector of each token that the hidden layer reads
    cues: torch.Tensor  # 0 where there is no such token
    slots: torch.Tensor
    shapes: torch.Tensor
    own: torch.Tensor

    def at(self, batch: torch.Tensor) -> "Uses":
        return Uses(*(column[batch] for column in self))


class Tagged(NamedTuple):
    uses: Uses
    senses: torch.Tensor
    counts: torch.Tensor  # WordNet's; 0 past the last sense
    is_right: torch.Tensor | None = None
    documents: torch.Tensor | None = None
    chances: torch.Tensor | None = None


class Placed(NamedTuple):
    uses: Uses
    words: torch.Tensor  # of each use
    spelling: torch.Tensor  # of each word
    kinds: torch.Tensor  # each word's share of each kind


class Examples(NamedTuple):
    words: np.ndarray
    cues: list[str]
    tagged: Tagged
    untagged: Tagged
    placed: Placed


class Corpus:
    """Its tokens are numbered through all stretches."""

    def __init__(self, db: Database, into: Path, cues: list[str], synsets: list[str]) -> None:
        vectors, reader = WordVectors(db, into), Reader(db, scope(db))
        self.row_of = {word: row for row, word, _ in db.fetch(vectors.words).rows}
        self.words = vectors.at(np.append(np.arange(len(self.row_of)), -1))
        self.forms, self.texts = reader.forms(vectors, cues), list(reader.stretches())
        self.starts = np.cumsum([0, *(len(text.forms) for text in self.texts)])
        form_ids = np.concatenate([text.forms for text in self.texts])
        self.nouns, self.is_name = self.forms.nouns[form_ids], self.forms.shapes[form_ids] > 1
        self.parts = {word_id: rest for word_id, *rest in db.select(_PARTS).rows}
        self.senses = np.zeros((max(self.parts) + 2, MOST_SENSES), int)
        self.counts = np.zeros(self.senses.shape, np.float32)
        self.number = {name: row for row, name in enumerate(synsets)}
        for word_id, concepts, counts in db.select(_SENSES).rows:
            own = dict(zip(concepts, counts, strict=True))
            self.senses[word_id, : len(own)] = [self.number[name] for name in own]
            self.counts[word_id, : len(own)] = list(own.values())
        self.freq = np.bincount(self.nouns + 1)[self.nouns + 1]

    def uses(self, tokens: np.ndarray, is_shuffled: bool = False) -> Uses:
        """`tokens` are in order. In shuffled text, each sentence is a document."""
        parts = []
        for text, start in zip(self.texts, self.starts, strict=False):
            own = tokens[(tokens >= start) & (tokens < start + len(text.forms))] - start
            text = text._replace(documents=text.sentence_ids) if is_shuffled else text
            parts.append(_uses(text, self.forms, own))
        return Uses(*(torch.tensor(np.concatenate(column)) for column in zip(*parts, strict=True)))

    def placed(self, tokens: np.ndarray, kinds: np.ndarray) -> Placed:
        """`kinds` has each token's share of each kind."""
        word_ids, firsts, words = np.unique(
            self.nouns[tokens], return_index=True, return_inverse=True
        )
        is_name, *ends = zip(*(self.parts[word_id] for word_id in word_ids), strict=True)
        first, last = (self.words[[self.row_of.get(word, -1) for word in end]] for end in ends)
        spelling = network.spelling_features(first, last, np.array(is_name))
        return Placed(self.uses(tokens), *map(torch.tensor, (words, spelling, kinds[firsts])))


def _uses(text: Text, forms: Forms, tokens: np.ndarray) -> tuple[np.ndarray, ...]:
    near, wide = np.zeros((2, len(tokens), forms.vectors.shape[1]), np.float32)
    kernels.surroundings(text, forms, network.topics(text, forms), tokens, near, wide)
    sentences, beside = text.sentences[tokens, None], tokens[:, None] + kernels.BESIDE
    links = text.link_bounds[tokens, None] + np.arange(LINKS)
    is_inside = (text.bounds[sentences] <= beside) & (beside < text.bounds[sentences + 1])
    is_there = np.hstack([is_inside, links < text.link_bounds[tokens + 1, None]])
    read = text.forms.take(np.hstack([beside, text.others.take(links, mode="clip")]), mode="clip")
    roles = len(kernels.BESIDE) + text.roles.take(links, mode="clip").astype(int)
    slots = np.hstack([np.indices(beside.shape)[1], roles])
    shipped, own = forms.shipped_rows[forms.rows], text.forms[tokens]
    cues, shapes = forms.cues[read].astype(int) * is_there, forms.shapes[own].astype(int)
    return np.float16(near), np.float16(wide), shipped[read], cues, slots, shapes, shipped[own]


def _tagged(corpus: Corpus, tokens: np.ndarray, tags: list[list[int]]) -> Tagged:
    nouns = corpus.nouns[tokens]
    is_right = np.array([np.isin(corpus.senses[n], t) for n, t in zip(nouns, tags, strict=True)])
    is_right &= corpus.counts[nouns] > 0
    is_kept = is_right.any(1) & (corpus.counts[nouns, 1] > 0) & ~corpus.is_name[tokens]
    tokens, nouns, is_right = tokens[is_kept], nouns[is_kept], is_right[is_kept]
    documents = np.concatenate([text.documents[text.sentences] for text in corpus.texts])[tokens]
    # WordNet's counts come from SemCor, so each document's own are taken out of them.
    groups = np.unique(np.stack([documents, nouns], 1), axis=0, return_inverse=True)[1]
    own = np.zeros((groups.max() + 1, MOST_SENSES), np.float32)
    np.add.at(own, groups, is_right)
    least = np.float32(1 / np.arange(1, MOST_SENSES + 1))
    counts = np.maximum(corpus.counts[nouns] - own[groups], least) * (corpus.counts[nouns] > 0)
    chances = (np.bincount(nouns)[nouns] + 20) ** -0.5
    columns = (corpus.senses[nouns], counts, is_right, documents, chances)
    return Tagged(corpus.uses(tokens), *map(torch.tensor, columns))


def _untagged(corpus: Corpus, rng: np.random.Generator) -> Tagged:
    tokens = np.flatnonzero((corpus.counts[corpus.nouns, 0] > 0) & ~corpus.is_name)
    waits = rng.exponential(size=len(tokens)) * (corpus.freq[tokens] + 30) ** 0.6
    tokens = np.sort(tokens[np.argsort(waits)[:UNTAGGED_USES]])
    columns = (
        own[corpus.nouns[tokens], :UNTAGGED_SENSES] for own in (corpus.senses, corpus.counts)
    )
    return Tagged(corpus.uses(tokens, is_shuffled=True), *map(torch.tensor, columns))


def _known_words(corpus: Corpus, kinds: np.ndarray, rng: np.random.Generator) -> Placed:
    is_drawn = rng.random(len(corpus.freq)) * corpus.freq < PLACED_USES
    tokens = np.flatnonzero((corpus.counts[corpus.nouns, 0] > 0) & (corpus.freq >= 4) & is_drawn)
    shares = np.zeros((len(corpus.senses), kinds.max() + 1), np.float32)
    np.add.at(shares, (np.indices(corpus.senses.shape)[0], kinds[corpus.senses]), corpus.counts)
    shares = shares[corpus.nouns[tokens]]
    return corpus.placed(tokens, shares / shares.sum(1, keepdims=True))


def read(
    folder: Path, into: Path, semcor: Path, text: Path, synsets: list[str], kinds: np.ndarray
) -> Examples:
    files, rng = (
        [folder / f"{path.stem}.duckdb" for path in (semcor, text)],
        np.random.default_rng(0),
    )
    for file, path in zip(files, (semcor, text), strict=True):
        pysem.open(file).add(path)
    with reading(files[1]) as db:
        cues = [word for (word,) in db.select(_FUNCTION_WORDS).rows]
        plain = Corpus(db, into, cues, synsets)
    with reading(files[0]) as db:
        marked, rows = Corpus(db, into, cues, synsets), db.fetch(tagged_tokens(db, semcor)).rows
    sentence_ids = np.concatenate([text.sentence_ids[text.sentences] for text in marked.texts])
    tokens = np.searchsorted(sentence_ids, [row[0] for row in rows]) + [row[1] - 1 for row in rows]
    tags = [[marked.number[name] for name in concepts] for *_, concepts in rows]

    is_name = marked.is_name[tokens] & (marked.nouns[tokens] >= 0)
    name_kinds = np.eye(kinds.max() + 1, dtype=np.float32)[kinds[[own[0] for own in tags]]]
    names, known = (
        marked.placed(tokens[is_name], name_kinds[is_name]),
        _known_words(plain, kinds, rng),
    )
    placed = Placed(
        Uses(*map(torch.cat, zip(known.uses, names.uses, strict=True))),
        torch.cat([known.words, names.words + len(known.kinds)]),
        *map(torch.cat, zip(known[2:], names[2:], strict=True)),
    )
    return Examples(plain.words, cues, _tagged(marked, tokens, tags), _untagged(plain, rng), placed)
