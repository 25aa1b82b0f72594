"""Find a place in WordNet for the frequent nouns, names and terms that it lacks.

A word's uses, its spelling and the votes of other words say how likely each kind is. Within a
kind, the votes choose the concept.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from pysem.corpus.scope import Scope
from pysem.models.presets import PreferenceSettings
from pysem.models.senses import kinds
from pysem.models.senses.choosing import Chooser, Profiles
from pysem.models.senses.network import UNSEEN_USES
from pysem.models.vectors import Matrix
from pysem.store.database import Database
from pysem.store.session import Relation, union

MOST_PLACES = 3
LEAST_SCORE = 0.1  # of any place but the first


class Known(NamedTuple):
    """What the corpus has shown of the nouns that WordNet has."""

    nouns: Relation
    priors: Relation
    use_senses: Relation
    neighbours: Relation


class Placed(NamedTuple):
    placements: Relation
    evidence: Relation


def place(
    db: Database,
    corpus: Scope,
    settings: PreferenceSettings,
    chooser: Chooser,
    known: Known,
    profiled: Relation,
    profiles: Profiles,
) -> Placed:
    concepts, vector_words = chooser.network.concepts, chooser.words.words
    unknown = db.step("placing/unknown", profiled=profiled)
    senses = {"nouns": known.nouns, "priors": known.priors}
    used = db.step("placing/known", **senses, concepts=concepts)
    heads = db.step("placing/heads", unknown=unknown, vector_words=vector_words, **senses)
    text = {"occurrences": corpus.occurrences, "tokens": corpus.tokens}
    voters = {"heads": heads, "patterns": db.step("placing/patterns", unknown=unknown, **text)}
    votes = db.step(
        "placing/votes", unknown=unknown, **voters, neighbours=known.neighbours, known=used
    )
    likely, alike = _likely_kinds(
        db,
        settings,
        chooser,
        profiles,
        db.query("placing/parts", unknown=unknown, heads=heads, vector_words=vector_words),
        db.query("placing/known_kinds", profiled=profiled, known=used),
        db.query("placing/kind_votes", votes=votes),
    )
    weak = db.step("placing/like_votes", alike=alike, profiled=profiled, known=used, votes=votes)
    votes = union(votes, weak)
    classes = db.step(
        "placing/classes", likely=likely, votes=votes, concepts=concepts, unknown=unknown, used=used
    )
    terms = db.step(
        "placing/terms",
        mentions=corpus.mentions,
        use_senses=known.use_senses,
        priors=known.priors,
        classes=classes,
        min_freq=settings.place_from,
    )
    places = db.step(
        "placing/ranked", words=classes, terms=terms, most=MOST_PLACES, least=LEAST_SCORE
    )
    of_words = db.query("placing/evidence", placements=places, votes=votes, unknown=unknown)
    of_terms = db.query("placing/term_evidence", placements=places, terms=terms)
    return Placed(places, union(of_words, of_terms))


def _likely_kinds(
    db: Database,
    settings: PreferenceSettings,
    chooser: Chooser,
    profiles: Profiles,
    spelling: Relation,
    known_kinds: Relation,
    votes: Relation,
) -> tuple[Relation, Relation]:
    """Each word's likely kinds with their probabilities, and the nouns of each that are like it."""
    network, parts = chooser.network, db.arrays(spelling)
    size, is_name = len(parts["is_name"]), parts["is_name"]
    means = (profiles.sums / (profiles.uses[:, None] + UNSEEN_USES)).astype(np.float32)
    first, last = (chooser.words.at(parts[name]) for name in ("first_row", "last_row"))
    # The part that spelling has in every common noun is the prior, which the regression must see.
    blank = np.zeros((1, last.shape[1]), np.float32)
    prior = network.kinds_by_spelling(blank, blank, np.array([False]))
    logs = network.kinds_by_use(means) + prior

    def by_kind(weights: Relation, rows: int) -> Matrix:
        cells, spread = db.arrays(weights), np.zeros((rows, logs.shape[1]), np.float32)
        spread[cells["number"], cells["kind"]] = cells["weight"]
        return spread

    known = by_kind(known_kinds, len(logs))
    features = kinds.standardised(means, known)
    total = (
        kinds.corrected(logs, features, known, profiles.uses)[:size]
        + settings.spelling_weight * (network.kinds_by_spelling(first, last, is_name) - prior)
        + settings.vote_weight * np.log(by_kind(votes, size) + settings.vote_floor)
    )
    scores = softmax(total, axis=1)
    numbers, likely = np.nonzero(scores >= scores.max(1, keepdims=True).clip(max=LEAST_SCORE))
    return (
        db.given({"number": numbers, "kind": likely, "score": scores[numbers, likely]}),
        db.given(kinds.alike(numbers, likely, features, known, profiles.uses)),
    )
