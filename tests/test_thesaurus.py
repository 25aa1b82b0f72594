import math
import random
from unittest.mock import patch

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy.sparse import csr_array

from pysem import PysemError
from pysem.compute import Compute
from pysem.models.thesaurus import pruning
from pysem.models.thesaurus.search import Search
from tests.helpers import rows, story, write_triples


def sparse_rows(matrix):
    return matrix.indptr.astype(np.int64), matrix.indices.astype(np.int32), matrix.data


def attributes(corpus, word):
    return dict(rows(corpus, "select attribute, freq from contexts where word = ?", word))


def test_syntactic_attributes_are_grefenstettes(corpus, write):
    table = """noun,relation,predicate,freq
        ship,amod,large,1\nship,compound,cargo,2\nship,nmod_of,war,3\nship,subj,sink,4\nship,obj,sink,5
        ship,iobj,give,6\nship,prep_on,sail,7\nship,prep_in,sail,8\nship,and_or,boat,9\nship,poss,king,9"""
    corpus.add(write("t.csv", table))
    corpus.build_thesaurus("syntactic", min_freq=50)
    expected = {
        "large": 1,
        "cargo": 2,
        "war": 3,
        "sink-subj": 4,
        "sink-obj": 5,
        "give-iobj": 6,
        "sail-iobj": 15,
    }
    assert attributes(corpus, "ship") == expected


def test_window_reads_by_lexicon_skips_stop_words_and_keeps_to_the_sentence(corpus):
    corpus.add(texts=["The dogs quickly saw the zorp and ate 10 dogs with cats. Birds sing."])
    corpus.build_thesaurus("window", min_freq=1, window=2)
    # WordNet has saw and Ate as nouns, and quickly only as an adverb.
    assert attributes(corpus, "zorp") == {"dog": 2, "saw": 1, "ate": 1}
    assert attributes(corpus, "cat") == {"ate": 1, "dog": 1}
    corpus.build_thesaurus("window", min_freq=1)
    assert attributes(corpus, "dog")["dog"] == 2


@pytest.mark.parametrize(
    ("weight", "expected"),
    [
        ("grefenstette", math.log2(3 + 1) / math.log2(2 + 1)),
        ("ppmi", math.log((3 / 12) / (4 / 12 * 4 / 12))),
        ("ttest", (3 / 12 - 4 / 12 * 4 / 12) / math.sqrt(4 / 12 * 4 / 12)),
    ],
)
def test_weights_and_jaccard(corpus, tmp_path, weight, expected):
    triples = [("cat", "feed", 3), ("cat", "pat", 1), ("dog", "feed", 1), ("dog", "walk", 7)]
    corpus.add(write_triples(tmp_path / "t.csv", triples))
    corpus.build_thesaurus("syntactic", min_freq=1, weight=weight)
    weights = {
        row[:2]: row[2] for row in rows(corpus, "select word, attribute, weight from contexts")
    }
    assert weights["cat", "feed-obj"] == approx(expected)
    shared = min(weights["cat", "feed-obj"], weights["dog", "feed-obj"])
    scores = [score for (score,) in rows(corpus, "select score from jaccard where word = 'cat'")]
    assert scores == approx([shared / (sum(weights.values()) - shared)] if shared else [])


def generated(seed):
    rng = random.Random(seed)
    return [
        (f"n{rng.randrange(90)}", f"v{int(rng.paretovariate(0.4)) % 400}", rng.choice([1, 1, 2, 9]))
        for _ in range(900)
    ]


@pytest.mark.parametrize(
    "options",
    [{"preset": "syntactic", "weight": w} for w in ("grefenstette", "ppmi", "ttest")]
    + [{"preset": "combined"}],
)
def test_neighbours_are_the_top_of_the_similarity_view(corpus, tmp_path, options):
    corpus.add(write_triples(tmp_path / "t.csv", generated(1)), texts=[story(0)])
    corpus.build_thesaurus(min_freq=1, neighbours=7, **options)
    top = """select pos, word, row_number() over (partition by pos, word order by score
        desc, other) as rank,
        other, score from similarity qualify rank <= 7 order by all"""
    stored = rows(corpus, "select pos, word, rank, neighbour, score from neighbours order by all")
    assert len(stored) > 300
    assert stored == rows(corpus, top)


@settings(max_examples=60)
@given(
    st.integers(1, 400),
    st.integers(1, 300),
    st.floats(0.002, 0.3),
    st.integers(1, 12),
    st.integers(1, 3),
    st.sampled_from([Search, Search, pruning.PrunedSearch]),
    st.sampled_from([[1], [1, 2, 3], [1, 1.001, 1.002], [1, 2, 3, 5, 100_000]]),
)
def test_search_equals_brute_force(words, width, density, count, threads, search, weights):
    weights = weights if search is Search else [1, 2, 3]
    rng = np.random.default_rng(words)
    # Few weights make many ties, and very unequal ones are rounded coarsely.
    dense = rng.choice(weights, (words, width)) * (rng.random((words, width)) < density)
    dense = dense.astype(np.float32)
    masses, scales = dense.sum(axis=1, dtype=float), rng.choice([1.0, 2.0], words)
    with patch.object(pruning, "FIRST_BUDGET", np.inf):  # with which nothing is pruned
        found = search(sparse_rows(csr_array(dense)), masses, Compute(threads)).best(count, scales)
    for word in range(0, words, 7):
        shared = np.minimum(dense[word], dense).sum(axis=1, dtype=float)
        scores = (shared / np.maximum(masses[word] + masses - shared, 1) * scales).astype(
            np.float32
        )
        best = sorted((-s, other) for other, s in enumerate(scores) if s and other != word)[:count]
        assert [other for other in found.others[word] if other >= 0] == [other for _, other in best]


def test_one_and_two_threads_give_the_same_models(new, tmp_path):
    table, found = write_triples(tmp_path / "t.csv", generated(2)), []
    for threads in (1, 2):
        corpus = new(threads=threads)
        corpus.run(table, texts=[story(seed) for seed in range(4)])
        found.append(
            rows(
                corpus,
                "select model, pos, word, rank, neighbour, score from neighbours order by all",
            )
            + rows(
                corpus,
                "select model, relation, predicate, rank, concept, estimate from"
                " preferences order by all",
            )
        )
    assert [row[:-1] for row in found[0]] == [row[:-1] for row in found[1]]
    assert [row[-1] for row in found[0]] == approx([row[-1] for row in found[1]], rel=1e-6)


def test_pruning_misses_about_as_many_neighbours_as_it_says():
    rng = np.random.default_rng(0)
    cells = rng.integers(0, 3000, 150_000), rng.zipf(1.2, 150_000) % 20_000
    matrix = csr_array((rng.random(150_000, np.float32) + 0.1, cells))
    masses, matrix = matrix.sum(axis=1, dtype=float), sparse_rows(matrix)
    search = pruning.PrunedSearch(matrix, masses, Compute())
    pairs = zip(
        search.best(10).others, Search(matrix, masses, Compute()).best(10).others, strict=True
    )
    recall = np.mean([np.isin(exact, found).mean() for found, exact in pairs])
    assert 0.95 < recall < 1
    assert search.recall == approx(recall, abs=0.015)


def test_counting_in_parts_gives_the_same_contexts(copy, monkeypatch):
    query = "select * from contexts order by all"
    before = rows(copy, query)
    monkeypatch.setattr("pysem.models.thesaurus.word_order._CELLS_AT_ONCE", 1000)
    monkeypatch.setattr("pysem.models.thesaurus.word_order._SENTENCES_AT_ONCE", 100)
    monkeypatch.setattr("pysem.models.thesaurus.neighbours._CELLS_AT_ONCE", 100)
    for preset in ("window", "combined"):
        copy.build_thesaurus(preset)
    assert rows(copy, query) == before


def test_pruned_search_records_its_recall_and_keeps_scores_exact(copy):
    facts = copy.build_thesaurus("window", "rough", search="pruned")["facts"][0]
    assert '"search": "pruned", "recall_at_10": ' in facts
    query = """select n.score, j.score from neighbours n join jaccard j on j.other = n.neighbour
        and j.word = n.word and j.model = n.model where n.model = 'rough'"""
    found = rows(copy, query)
    assert found
    assert all(stored == exact for stored, exact in found)


def test_combined_covers_verbs_adjectives_and_terms(built):
    assert built.similar("drank")["neighbour"][0] == "pour"
    assert built.similar("rusty")["neighbour"][0] == "fast"
    assert ("interest rate",) in rows(built, "select word from vocabulary where model = 'combined'")


def test_a_model_keeps_its_counts_and_run_brings_it_up_to_date(copy):
    query = "select * from similarity where word = 'bread' order by all"
    before = rows(copy, query)
    copy.build_thesaurus("syntactic", "narrow", neighbours=3)
    copy.add(texts=[story(9)])
    assert [row for row in rows(copy, query) if row[0] != "narrow"] == before
    assert not any(current for (current,) in rows(copy, "select is_current from models"))
    copy.run()
    assert all(current for (current,) in rows(copy, "select is_current from models"))
    assert rows(copy, "select max(rank) from neighbours where model = 'narrow'") == [(3,)]


def test_a_model_of_part_of_the_corpus_equals_one_of_that_part_alone(copy, new):
    copy.build_thesaurus(name="early", where="year < 1900")
    alone = new()
    alone.add(rows(copy, "select min(source) from documents")[0][0])
    alone.build_thesaurus(name="early")
    query = "select * from neighbours where model = 'early' order by all"
    assert rows(copy, query) == rows(alone, query)
    assert set(copy.compare("bread", "early", "combined")["found_in"]) >= {"both"}
    with pytest.raises(PysemError, match="it can use: source, document_id, year"):
        copy.build_thesaurus(name="x", where="decade = 3")


@pytest.mark.parametrize("form", ["text", "binary", "lists"])
def test_imported_models_are_judged_like_our_own(copy, write, form):
    vectors = {
        "bread": (1, 0),
        "cheese": (1, 0.1),
        "car": (0, 1),
        "truck": (0.1, 1),
        "zorp": (1, 0),
    }
    if form == "text":
        source = write(
            "v.txt", "5 2\n" + "".join(f"{w} {x} {y}\n" for w, (x, y) in vectors.items())
        )
    elif form == "binary":
        records = (
            word.encode() + b" " + np.array(v, "<f4").tobytes() + b"\n"
            for word, v in vectors.items()
        )
        source = write("v.bin", b"5 2\n" + b"".join(records))
    else:
        listed = [
            ("bread", "car", 0.1),
            ("bread", "zorp", 1),
            ("bread", "cheese", 0.9),
            ("car", "truck", 0.9),
        ]
        source = pd.DataFrame(listed, columns=["word", "neighbor", "score"])
    copy.import_model(source, "theirs")
    assert copy.similar("bread", model="theirs")["neighbour"][0] == "cheese"
    ranks = "select distinct freq_rank from hits where word = 'bread'"
    assert len(rows(copy, ranks)) == 1
    assert rows(copy, "select count(*) from comparisons where model = 'theirs'")[0][0] > 0
    assert not copy.check()["faults"].any()
