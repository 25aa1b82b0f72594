"""Senses that follow the corpus, and places for the words that WordNet lacks."""

import random
import shutil

import numpy as np
import pytest
from pytest import approx

import pysem
from pysem import PysemError
from pysem.models.senses import kernels
from tests.helpers import TOY, cli, rows, story, write_wordnet

LENDER, SLOPE = "depository_financial_institution.n.01", "bank.n.01"
MONEY = [
    "The bank raised its interest rate on loans and deposits.",
    "Investors borrowed money from the bank to buy shares.",
    "The central bank lent dollars to the failing lender.",
]
RIVER = [
    "We fished from the muddy bank of the river.",
    "Willows and reeds grew on the steep bank of the stream.",
]


def uses(sentences, count):
    rng = random.Random(0)
    return " ".join(rng.choice(sentences) for _ in range(count))


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    """Banks of two kinds. A zorbel is drunk as juice is, and a minitruck is a truck."""
    drinks = story(3).replace("juice", "zorbel").replace("van", "minitruck")
    said = "They sold beverages such as zorbel. " * 6 + "We drank the blick."
    corpus = pysem.open(tmp_path_factory.mktemp("senses") / "mixed.duckdb")
    corpus.run(texts=[uses(MONEY, 60), uses(RIVER, 20), drinks, said])
    return corpus


def share(corpus, concept):
    return corpus.senses("bank").set_index("concept")["share"].get(concept, 0)


def test_each_use_gets_the_sense_of_its_own_sentence(mixed):
    query = """select concept, contains(text, 'bank of the'), count(*) from token_senses
        join sentences using (sentence_id) where noun = 'bank' group by all order by all"""
    assert rows(mixed, query) == [(SLOPE, True, 20), (LENDER, False, 60)]
    assert share(mixed, LENDER) == approx(0.75)


def test_every_noun_that_wordnet_has_gets_one_sense_whether_in_a_triple_or_not(new):
    corpus = new()
    corpus.run(texts=[story(1, 50), "A bank.", "Zorbels."], presets="informed")
    nouns = "select sentence_id, position from tokens where pos = 'noun' and lemma <> 'zorbel'"
    tagged = "select sentence_id, position from token_senses"
    assert sorted(rows(corpus, nouns)) == sorted(rows(corpus, tagged))
    assert rows(corpus, "from token_senses where confidence not between 0 and 1") == []


def test_many_uses_outweigh_the_prior_and_few_do_not(new):
    priors = []
    for count in (2, 600):
        corpus = new()
        corpus.run(texts=[story(1, 50), uses(MONEY, count), "I saw a bank."], presets="informed")
        query = """select prior from "pysem/private"._priors join "pysem/private"._nouns
            using (noun_id) join "pysem/private"._synsets using (concept_id)
            where noun = 'bank' and concept = ?"""
        priors += rows(corpus, query, LENDER)[0]
    assert priors[0] < 0.5 < 0.9 < priors[1]


def test_lines_and_sketches_are_split_by_sense(mixed):
    by_sense = mixed.senses("bank").set_index("concept")
    for concept, word, other in ((SLOPE, "muddy", "central"), (LENDER, "central", "muddy")):
        assert len(mixed.lines("bank", sense=concept, limit=0)) == by_sense["lines"][concept]
        collocates = set(mixed.sketch("bank", sense=concept, limit=0)["collocate"])
        assert word in collocates and other not in collocates
        assert word in by_sense["collocates"][concept]
    assert by_sense["example"][SLOPE] in RIVER
    assert len(mixed.lines("bank", sense="institution.n.01", limit=0)) == 60


def test_a_sense_of_another_noun_is_refused_with_the_nouns_own(mixed):
    with pytest.raises(PysemError, match="no sense under beverage.n.01; it has .*slope"):
        mixed.lines("bank", sense="beverage.n.01")
    with pytest.raises(PysemError, match="no senses for single uses"):
        mixed.lines("bank", sense=SLOPE, model="clark_weir")


def test_no_two_concepts_have_the_same_label(mixed):
    assert rows(mixed, "select label from concepts group by label having count(*) > 1") == []
    assert rows(mixed, "select label from concepts where concept = ?", SLOPE) == [
        ("bank, a kind of slope",)
    ]
    for words in (["senses", "bank"], ["prefers", "drink"]):
        assert ", a kind of " in cli(*words, "--db", mixed.path).stdout


def is_under(corpus, word, ancestor):
    query = """select count(*) from placements join closure using (concept)
        where word = ? and rank = 1 and ancestor = ?"""
    return rows(corpus, query, word, ancestor) == [(1,)]


def test_a_word_is_placed_by_its_uses_or_its_head_and_shows_why(mixed):
    assert is_under(mixed, "zorbel", "beverage.n.01")
    assert is_under(mixed, "minitruck", "conveyance.n.03")
    assert "ends in truck" in mixed.senses("minitruck")["evidence"][0]
    assert "called beverage" in mixed.senses("zorbel")["evidence"][0]
    assert is_under(mixed, "low interest rate", "interest_rate.n.01")
    with pytest.raises(PysemError, match="too rare"):
        mixed.senses("blick")


def test_a_placed_word_counts_in_informed_and_not_in_the_papers_model(mixed):
    query = """select model, sum(estimate) from sense_counts
        where noun = 'zorbel' and relation = 'obj' group by all"""
    [(freq,)] = rows(
        mixed, "select sum(freq) from triples where (noun, relation) = ('zorbel', 'obj')"
    )
    assert rows(mixed, query) == [("informed", approx(freq))]


def test_a_removed_word_leaves_its_place_and_a_removed_sentence_its_senses(new, write):
    corpus, gone = new(), write("gone.txt", story(2).replace("juice", "zorbel"))
    corpus.run([write("kept.txt", story(1)), gone], "informed")
    assert rows(corpus, "from placements where word = 'zorbel'")
    corpus.remove(gone)
    assert "zorbel" not in str(rows(corpus, "from placements"))
    assert not corpus.check()["faults"].any()


def tagged(sentences):
    """CoNLL-U without trees, with the sense of `bank`."""
    lines = []
    for sentence, sense in sentences:
        for at, word in enumerate(sentence.replace(".", " .").split(), 1):
            misc = f"Sense={sense}" if word == "bank" else "_"
            lines.append(f"{at}\t{word}\t_\t_\t_\t_\t_\t_\t_\t{misc}")
        lines.append("")
    return "\n".join(lines) + "\n"


def test_tagged_text_is_scored_and_its_tags_are_never_learnt(new, write):
    truth = [*((line, LENDER) for line in MONEY * 3), *((line, SLOPE) for line in RIVER)]
    right, wrong = tagged(truth), tagged((line, "bank.n.04") for line, _ in truth)
    found = []
    for name, text in (("right.conllu", right), ("wrong.conllu", wrong)):
        corpus = new()
        corpus.run(write(name, text), "informed")
        found.append(rows(corpus, "from token_senses order by all"))
    assert found[0] == found[1]
    figures = corpus.evaluate_senses(write("right.conllu", right)).set_index(["method", "measure"])
    assert figures["value"]["informed", "accuracy"] == 1
    assert figures["value"]["informed, commonest sense", "accuracy"] == approx(9 / 11)
    assert figures["value"]["first sense", "accuracy"] == approx(2 / 11)
    assert figures["value"]["informed", "js_divergence"] < 0.05


def test_another_wordnet_gets_senses_and_places_too(new, tmp_path):
    corpus, text = new(), "We drank the sweet port. We drank the wine. We drank the zorbel. " * 9
    corpus.run(texts=[text], wordnet=write_wordnet(tmp_path / "wordnet", TOY))
    assert rows(corpus, "select count(*) from token_senses where noun = 'port'") == [(9,)]
    assert corpus.senses("port")["gloss"][0] == "the gloss of wine"
    assert not corpus.check()["faults"].any()


def test_the_senses_do_not_depend_on_the_threads(new):
    found = []
    for threads in (1, 3):
        corpus = new(threads=threads)
        corpus.run(texts=[story(3).replace("juice", "zorbel"), uses(MONEY, 30)], presets="informed")
        found.append(
            [rows(corpus, f"from {v} order by all") for v in ("token_senses", "placements")]
        )
    assert found[0] == found[1]


@pytest.mark.parametrize("seed", range(5))
def test_the_kernel_counts_each_uses_posterior(seed):
    rng = np.random.default_rng(seed)
    firsts = np.append(0, np.cumsum(rng.integers(1, 6, 8)))
    nouns, priors = rng.integers(0, 8, 50).astype(np.int32), rng.random(firsts[-1]) + 0.01
    evidence = [rng.integers(0, 90, firsts[n + 1] - firsts[n], dtype=np.uint8) for n in nouns]
    expected, sums = np.zeros((2, len(priors)))
    for noun, steps in zip(nouns, evidence, strict=True):
        own = slice(firsts[noun], firsts[noun + 1])
        weights = priors[own] * np.exp(-kernels.STEP * steps)
        expected[own] += weights / weights.sum()
    kernels.count_senses(firsts, nouns, np.concatenate(evidence), priors, np.zeros(6), sums)
    assert sums == approx(expected)


def test_a_triple_is_scored_by_its_own_senses_and_not_by_the_nouns_commonest(mixed, corpus):
    shutil.copyfile(mixed.path, corpus.path)
    table = [{"noun": "bank", "relation": "amod", "predicate": "muddy", "concept": SLOPE}]
    assert corpus.evaluate_senses(table, model="informed")["value"][0] == 1
