"""Weigh the senses of every use of a noun, and iterate to the corpus's own share of each sense."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pysem.compute import Compute
from pysem.models.presets import PreferenceSettings
from pysem.models.senses import kernels, network
from pysem.models.senses.network import Layer, Network
from pysem.models.senses.text import Forms, Reader, Text
from pysem.models.vectors import Matrix, WordVectors
from pysem.parsing.batch import Array
from pysem.store.database import Database
from pysem.store.session import Relation
from pysem.workers import pool

PROFILED_USES = 40  # of each word, at most, on average


class Senses(NamedTuple):
    """As the kernels number them. All but the first and the last have a row for each sense."""

    firsts: Array
    word_keys: Matrix
    hidden_keys: Matrix
    leanings: Array  # what the noun itself and its neighbours say for the sense
    compound_weight: float


class Evidence(NamedTuple):
    """Of one stretch of text. The first three have an item for each use of a WordNet noun."""

    sentence_ids: Array
    positions: Array
    nouns: Array
    likelihoods: Array


class Profiles(NamedTuple):
    """For some words, how many of their uses were read, and the sum of those."""

    numbers: Array
    uses: Array
    sums: Matrix


class _Shared(NamedTuple):
    network: Network
    forms: Forms
    layer: Layer
    senses: Senses
    nouns: Array  # each form's noun, or -1
    profiled: Array  # each form's word to profile, or -1
    chances: Array  # of each such word's uses, to be read


class Chooser:
    """`priors` has WordNet's senses of the `nouns`."""

    def __init__(
        self, db: Database, settings: PreferenceSettings, nouns: Relation, priors: Relation
    ) -> None:
        self._db, self._settings, self._nouns, self._priors = db, settings, nouns, priors
        self.words, self.network = WordVectors(db), Network(db)
        self._senses = db.arrays(
            db.query("senses/keyed_senses", priors=priors, concepts=self.network.concepts)
        )
        self._noun_ids, self._noun_of = np.unique(self._senses["noun_id"], return_inverse=True)
        self._sizes = np.bincount(self._noun_of)
        self._firsts = np.append(0, np.cumsum(self._sizes))
        self._scratch = np.zeros(self._sizes.max(initial=0))
        self._evidence: list[Evidence] = []

    def read(
        self,
        reader: Reader,
        mentions: Relation,
        neighbours: Relation,
        profiled: Relation,
        compute: Compute,
    ) -> Profiles:
        """Weigh every use. Returns a profile of each of the `profiled` words, in their order."""
        db, forms = self._db, reader.forms(self.words, self.network.cues)
        numbers = db.arrays(db.query("senses/word_numbers", nouns=self._nouns, profiled=profiled))
        freq = db.arrays(profiled)["freq"]
        shared = _Shared(
            self.network,
            forms,
            self.network.layer(forms),
            self._keyed(neighbours),
            _look_up(numbers["word_id"], _place(self._noun_ids, numbers["noun_id"]), forms.nouns),
            _look_up(numbers["word_id"], numbers["number"], forms.nouns),
            np.append(PROFILED_USES / freq, 0),
        )
        named = db.step(
            "senses/named_senses", mentions=mentions, nouns=self._nouns, priors=self._priors
        )
        stretches = ((text, self._named(text, named)) for text in reader.stretches())
        whole = _no_profiles(np.arange(len(freq)), self.network)
        with pool(_weigh, shared, compute.locally()) as workers:
            for evidence, found in workers.map(stretches):
                kernels.add_rows(whole.sums, found.numbers, found.sums)
                whole.uses[found.numbers] += found.uses
                self._evidence.append(evidence)
        return whole

    def iterate(self) -> Relation:
        """The priors that the corpus gives. WordNet's count for as much as `prior_uses` uses."""
        settings, wordnet = self._settings, self._senses["prior"]
        start = self._shares(wordnet**settings.prior_power)
        self._estimate = start
        for _ in range(settings.prior_iterations):
            counts = np.zeros(len(start))
            for own in self._evidence:
                kernels.count_senses(*self._inputs(own), counts)
            self._estimate = self._shares(counts + settings.prior_uses * start)
        self._estimate += settings.general_share * (self._shares(wordnet) - self._estimate)
        is_used = np.bincount(self._noun_of, counts)[self._noun_of] > 0
        columns = {name: self._senses[name] for name in ("sense_id", "noun_id", "concept_id")}
        prior = np.where(is_used, self._estimate, wordnet)
        return self._db.keep([self._db.given({**columns, "prior": prior, "uses": counts})])

    def use_senses(self) -> Iterator[Relation]:
        """Each use's likely senses, with the share of each: a stretch at a time."""
        for own in self._evidence:
            out = tuple(np.empty(len(own.likelihoods), kind) for kind in ("i4", "i4", "f4", "?"))
            size = kernels.list_senses(*self._inputs(own), out)
            uses, senses, shares, is_doubtful = (column[:size] for column in out)
            places = {"sentence_id": own.sentence_ids[uses], "position": own.positions[uses]}
            sense_ids = self._senses["sense_id"][senses]
            weighed = {"share": shares, "is_doubtful": is_doubtful}
            yield self._db.given({**places, "sense_id": sense_ids, **weighed})

    def _inputs(self, own: Evidence) -> tuple[Array, ...]:
        return self._firsts, own.nouns, own.likelihoods, self._estimate, self._scratch

    def _shares(self, weights: Array) -> Array:
        return weights / np.bincount(self._noun_of, weights)[self._noun_of]

    def _keyed(self, neighbours: Relation) -> Senses:
        settings, rows = self._settings, self._senses["vector_row"]
        keys = self.network.keys(rows)
        if (is_missing := (rows < 0) & (self._sizes[self._noun_of] > 1)).any():
            # A sense that WordNet 3.0 lacks gets the mean key of its noun's other senses.
            known = np.bincount(self._noun_of, rows >= 0).clip(1)[:, None]
            for own in keys:
                means = np.add.reduceat(own, self._firsts[:-1]) / known
                own[is_missing] = means[self._noun_of[is_missing]]
        query = self._db.query(
            "senses/like_words",
            nouns=self._nouns,
            priors=self._priors,
            neighbours=neighbours,
            vector_words=self.words.words,
            own_weight=settings.own_weight,
            neighbour_weight=settings.neighbour_weight,
        )
        like = self._db.arrays(query)
        meanings = self.words.sums(
            _place(self._noun_ids, like["noun_id"]),
            like["vector_row"],
            like["weight"],
            len(self._sizes),
        )
        word_keys, hidden_keys = (own * np.float32(settings.context_weight) for own in keys)
        leanings = np.einsum("ij,ij->i", word_keys, meanings[self._noun_of])
        return Senses(
            self._firsts, word_keys, hidden_keys, leanings, float(settings.compound_weight)
        )

    def _named(self, text: Text, named: Relation) -> Array:
        """For each token, the sense that a compound points to, or -1."""
        first, last = text.sentence_ids[[0, -1]].tolist()
        own = self._db.arrays(self._db.query("senses/between", items=named, first=first, last=last))
        senses = np.full(len(text.forms), -1, np.int32)
        tokens = text.token(own["sentence_id"], own["position"])
        senses[tokens] = _place(self._senses["sense_id"], own["sense_id"])
        return senses


def _weigh(stretch: tuple[Text, Array], shared: _Shared) -> tuple[Evidence, Profiles]:
    (text, named), forms, senses = stretch, shared.forms, shared.senses
    topic = network.topics(text, forms)
    tokens = np.flatnonzero(shared.nouns[text.forms] >= 0)
    nouns = shared.nouns[text.forms[tokens]]
    sizes = np.diff(senses.firsts)[nouns]
    places, likelihoods = np.cumsum(sizes) - sizes, np.zeros(sizes.sum(), np.uint8)
    logs, doubtful = np.zeros(sizes.max(initial=0)), np.flatnonzero(sizes > 1)
    for part, uses in network.describe(text, forms, shared.layer, topic, tokens[doubtful]):
        own = doubtful[part]
        described = (uses.near + uses.wide, uses.hidden, named[tokens[own]])
        kernels.weigh(senses, nouns[own], *described, logs, places[own], likelihoods)
    sentences = text.sentences[tokens]
    positions = (tokens + 1 - text.bounds[sentences]).astype(np.int16)
    evidence = Evidence(text.sentence_ids[sentences], positions, nouns, likelihoods)
    return evidence, _profiles(text, topic, shared)


def _profiles(text: Text, topic: Matrix, shared: _Shared) -> Profiles:
    words = shared.profiled[text.forms]
    tokens = np.flatnonzero(np.random.default_rng(0).random(len(words)) < shared.chances[words])
    numbers, rows, counts = np.unique(words[tokens], return_inverse=True, return_counts=True)
    found = _no_profiles(numbers, shared.network)
    for part, uses in network.describe(text, shared.forms, shared.layer, topic, tokens):
        kernels.add_rows(found.sums, rows[part], np.hstack([uses.near, uses.hidden]))
    return found._replace(uses=counts)


def _no_profiles(numbers: Array, model: Network) -> Profiles:
    size = len(numbers)
    return Profiles(numbers, np.zeros(size), np.zeros((size, model.profile_size), np.float32))


def _place(ordered: Array, wanted: Array) -> Array:
    """Where each of the wanted ids stands, or -1."""
    return _look_up(ordered, np.arange(len(ordered)), wanted)


def _look_up(keys: Array, values: Array, wanted: Array) -> Array:
    """The value of each wanted key, or -1."""
    table = np.full(max(keys.max(initial=0), wanted.max(initial=0)) + 2, -1, np.int32)
    table[keys] = values
    return table[wanted]
