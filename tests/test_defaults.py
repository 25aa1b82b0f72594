"""Values of `combined` and `informed` that can be worked out on paper."""

from math import log, sqrt

import pytest
from pytest import approx

from tests.helpers import rows, write_triples, write_wordnet

FEEDING = [("cat", "feed", 16), ("cat", "walk", 1), ("dog", "feed", 1), ("dog", "walk", 16)]
FEEDING += [("cow", "feed", 1), ("cow", "milk", 60), ("goat", "milk", 1), ("goat", "walk", 1)]


@pytest.fixture
def animals(corpus, tmp_path):
    corpus.add(write_triples(tmp_path / "t.csv", FEEDING))
    corpus.build_thesaurus(min_freq=1, pos="noun", spelling=False)
    return corpus


def test_damped_ppmi(animals):
    # The attributes have 18, 18 and 61 counts, which to the power 0.85 are about 12, 12 and 33.
    expected = 17 * 18**0.85 / (12 + 12 + 33)
    strength = round((log(16 / expected) - log(4) / 5) * 16**0.25, 1)
    weights = dict(rows(animals, "select attribute, weight from contexts where word = 'cat'"))
    # An object counts one and a half times, and among so few words no strength is under 0.1.
    assert (strength, weights) == (2.5, approx({"feed-obj": 2.5 * 1.5, "walk-obj": 0.1 * 1.5}))


def test_a_score_is_divided_by_how_close_the_neighbour_is_to_everything(animals):
    jaccard = {row[:2]: row[2] for row in rows(animals, "select word, other, score from jaccard")}
    assert jaccard["cat", "dog"] == approx((0.1 + 0.1) / (2.5 + 2.5))
    mean = sum(jaccard["dog", other] for other in ("cat", "cow", "goat")) / 3
    query = "select score from neighbours where word = 'cat' and neighbour = 'dog'"
    assert rows(animals, query) == [(approx(0.04 / mean**0.75),)]


@pytest.fixture
def meals(corpus, tmp_path):
    """Two classes under the root. Only `bass` is ambiguous; its weights are 1 and 1/2."""
    concepts = {"top": ("top", ""), "fish": ("fish bass", "top"), "lute": ("lute bass", "top")}
    triples = [("fish", "eat", 36), ("bass", "eat", 9), ("lute", "play", 49)]
    wordnet = write_wordnet(tmp_path / "wn", concepts)
    corpus.add(write_triples(tmp_path / "t.csv", triples), wordnet=wordnet)
    return corpus


def test_affinities_draw_the_ratio_to_chance_towards_one(meals):
    def step(prior):
        """`bass` as a fish, after one iteration. A pair counts by its square root: 6, 3 and 7."""
        fish, lute = 6 + 3 * prior, 3 * (1 - prior)
        factors = []
        for own, share in ((fish, fish / 16), (lute, (lute + 7) / 16)):
            broad = (own + 3) / (9 * share + 3)  # here each fine class is a broad one too
            factors.append(round((own + 3) / (9 * share + 3 / broad), 2))
        return prior * factors[0] / (prior * factors[0] + (1 - prior) * factors[1])

    # This WordNet's concepts match none with a vector, so the one use of `bass` says nothing.
    prior = 0.9 / (1 + 0.5**0.6) + 0.1 * 2 / 3
    meals.build_preferences(iterations=1)
    query = (
        "select initial, estimate from sense_counts where noun = 'bass' and concept = 'fish.n.01'"
    )
    assert rows(meals, query) == [approx((9 * prior, 9 * step(prior)))]


def test_plausibility_is_the_same_sum_in_sql_and_in_score(meals):
    meals.build_preferences(iterations=0)
    [(fish,)] = rows(meals, "select estimate / 3 from sense_counts where noun = 'bass' limit 1")
    # `lute` lies under itself and the root, of whose weight `eat` has 3 − fish and 9.
    in_all, with_eat = [10 - fish, 16], [3 - fish, 9]
    rate = sum(own / (n + 30) for own, n in zip(with_eat, in_all, strict=True))
    rate /= sum(n / (n + 30) for n in in_all)
    expected = 0.75 * log(0.1 + 0.9 * rate / (9 / 16)) + 0.7 * log(1 + sqrt(49)) + 0.1 * log(1 + 9)
    query = """select score, like_nouns, like_pairs from plausibility
        where noun = 'lute' and predicate = 'eat'"""
    [(score, nouns, pairs)] = rows(meals, query)
    assert score - 0.2 * nouns - 0.3 * pairs == approx(expected)
    asked = [{"noun": "lute", "relation": "obj", "predicate": "eat"}]
    assert meals.score(asked)["score"][0] == approx(score)


def test_plausibility_asks_whether_the_predicate_takes_the_nouns_neighbours(meals):
    meals.import_model([{"word": "lute", "neighbour": "bass", "score": 0.5}], "mine", min_freq=1)
    meals.build_preferences(thesaurus="mine")
    query = "select predicate, like_nouns from plausibility where noun = 'lute'"
    # All of the weight of `bass` is with `eat`, which has 9/16 of the relation's.
    assert dict(rows(meals, query)) == approx({"eat": log(0.1 + 0.9 * 16 / 9), "play": log(0.1)})
