"""The blended thesaurus, topics, and a thesaurus's answers in Python."""

import numpy as np
import pytest
from pytest import approx

from pysem import PysemError
from tests.helpers import rows, story


@pytest.mark.parametrize("word", ["bread", "interest rate", "bmi", "crown", "eat"])
def test_the_stored_neighbours_are_the_top_of_the_view(built, word):
    key = "where model = 'blended' and lower(word) = ? order by score desc, 1 limit 25"
    stored = rows(built, f"select neighbour, score, corpus_share from neighbours {key}", word)
    computed = rows(built, f"select other, score, corpus_share from similarity {key}", word)
    assert [row[:2] for row in stored] == [row[:2] for row in computed]
    assert [row[2] for row in stored] == approx([row[2] for row in computed], abs=0.0051)


def test_the_corpus_counts_for_more_where_it_knows_more(new):
    shares = []
    for size in (250, 3000):
        corpus = new()
        corpus.run(texts=[story(1, size).replace("tea", "zorbel")], presets="blended")
        found = corpus.similar("wine", model="blended").set_index("neighbour")["corpus_share"]
        shares.append(found["beer"])
        assert rows(corpus, "select model from models") == [("blended",)]
    assert shares[0] < shares[1] < 1 == found["zorbel"]


def test_a_rare_word_is_offered_the_blended_model(corpus):
    corpus.run(texts=[story(1), "He sipped the champagne."])
    with pytest.raises(PysemError, match="too rare.*--model blended has neighbours"):
        corpus.similar("champagne")
    first = corpus.similar("champagne", model="blended").iloc[0]
    assert (first["neighbour"], first["corpus_share"]) == ("wine", 0)
    assert (
        corpus.similar("champagne", model="blended", among=["car", "beer"])["neighbour"][0]
        == "beer"
    )


def test_every_model_is_judged_on_the_same_words(sample):
    rates = sample.evaluate(ranks="all", gold="roget").set_index("model")
    assert rates["words"]["blended"] == rates["words"]["combined"]
    assert rates["covered_hit_rate"]["blended"] > 1.2 * 0.417  # all-MiniLM-L6-v2's rate


@pytest.mark.parametrize("model", ["combined", "blended"])
def test_a_words_own_compounds_do_not_lead_its_list(sample, model):
    for word in ("war", "tax", "policy"):
        first = sample.similar(word, model=model, limit=5)["neighbour"]
        assert [other for other in first if word in other.split()] == []


def test_topics_group_like_words_under_a_name(built):
    query = "select word, topic from topics where model = 'combined'"
    topics = dict(rows(built, query))
    assert topics["wine"] == topics["beer"] != topics["truck"] == topics["bus"]
    [found] = built.topics("wines").itertuples()
    assert found.words.startswith(found.topic) and "beer" in found.words


def test_similar_takes_many_words(built, caplog):
    found = built.similar(["wines", "eat", "xyzzy", "bread"], limit=2)
    assert list(found["word"]) == ["wine", "wine", "eat", "eat", "bread", "bread"]
    assert found.iloc[4:, 2:].reset_index(drop=True).equals(built.similar("bread", limit=2))
    assert "lacks 1 of the words: 'xyzzy'" in caplog.text
    assert built.similar([]).empty


def test_the_matrix_has_the_weights_of_contexts(built):
    weights, words, attributes = built.matrix("syntactic")
    cells = weights.tocoo()
    found = {
        (words[r], attributes[c]): w for r, c, w in zip(*cells.coords, cells.data, strict=True)
    }
    query = "select word, attribute, weight from contexts where model = 'syntactic'"
    assert found == approx({(word, attribute): w for word, attribute, w in rows(built, query)})
    vectors, words, _ = built.matrix("blended")
    assert np.linalg.norm(vectors.toarray()[words.index("wine")]) == approx(1)
