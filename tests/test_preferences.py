import math
import random

import duckdb
import pandas as pd
import pytest
from pytest import approx

from pysem import PysemError
from pysem.file.opening import reading
from pysem.models import registry
from pysem.models.preferences.scoring import score
from pysem.store.database import PRIVATE
from tests import reference
from tests.helpers import TOY, TOY_TRIPLES, rows, write_triples, write_wordnet

NUTRIMENT = [(0, 9.0), (8.5, 78.0), (1.3, 24.7), (5.3, 82.3), (0.3, 27.4)]
LIQUID = [
    (261, 2367.7),
    (0, 1),
    (11.5, 92),
    (0, 8.5),
    (0, 1),
    (0, 6),
    (12, 335.7),
    (0, 32),
    (0.7, 11.6),
]


def by_key(found):
    return {row[:-1]: row[-1] for row in found}


@pytest.mark.parametrize(
    ("table", "expected", "top"),
    [(NUTRIMENT, (4, 4.729, 3.662), "parent.n.01"), (LIQUID, (8, 29.261, 21.169), "c.n.01")],
)
def test_worked_chi_square_tables(corpus, tmp_path, table, expected, top):
    children = dict(zip("abcdefghj", table, strict=False))
    wordnet = {"parent": ("parent", "")} | {child: (child, "parent") for child in children}
    triples = [
        (n, verb, f) for n, row in children.items() for verb, f in zip("vw", row, strict=True)
    ]
    corpus.add(
        write_triples(tmp_path / "t.csv", triples), wordnet=write_wordnet(tmp_path / "wn", wordnet)
    )
    corpus.build_preferences("clark_weir")
    [test] = rows(corpus, "select df, g2, x2 from chi_square_tests('clark_weir', 'obj', 'v')")
    assert test == approx(expected, abs=1e-3)
    cells = rows(
        corpus,
        "select with_predicate, with_others from chi_square_tables('clark_weir', 'obj', 'v')",
    )
    assert sorted(cells) == [approx(row, abs=1e-3) for row in sorted(table)]
    assert rows(
        corpus, "select top_concept from tops where predicate = 'v' and concept = 'c.n.01'"
    ) == [(top,)]


def test_even_split_shares_a_count_among_senses(toy):
    toy.build_preferences("clark_weir")
    query = "select concept, initial from sense_counts where noun = 'chicken' and predicate = 'eat'"
    assert dict(rows(toy, query)) == {"chicken.n.01": 6, "coward.n.01": 6}


def test_concept_reached_by_two_paths_counts_once(toy):
    toy.build_preferences("clark_weir")
    counts = dict(rows(toy, "select concept, initial from class_counts where predicate = 'drink'"))
    assert counts["food.n.01"] == 10
    assert counts["drink.n.01"] == counts["substance.n.01"] == 25 + 8 / 2 + 10
    assert rows(
        toy,
        "select distance from closure where concept = 'milk.n.01' and ancestor = 'substance.n.01'",
    ) == [(2,)]


def test_association_norm_leaves_out_nouns_that_wordnet_lacks(toy):
    facts = toy.build_preferences("clark_weir", iterations=0)["facts"][0]
    query = (
        "select association from class_counts where predicate = 'mock' and concept = 'person.n.01'"
    )
    assert rows(toy, query)[0][0] == approx((32 / 34) / ((32 + 6 + 3) / 167))
    assert f'"left_out": {round(5 / 172, 4)}' in facts


def random_case(seed):
    rng = random.Random(seed)
    concepts = {"c0": ("top", ""), "c1": ("apart", "")}
    for number in range(2, 60):
        parents = rng.sample(list(concepts), rng.choice([1, 1, 1, 2]))
        concepts[f"c{number}"] = (f"own{number} word{rng.randrange(22)}", " ".join(parents))
    nouns = [lemma for lemmas, _ in concepts.values() for lemma in lemmas.split()]
    return concepts, [
        (rng.choice(nouns), f"v{rng.randrange(8)}", rng.randint(1, 14)) for _ in range(150)
    ]


@pytest.mark.parametrize(
    ("case", "options"),
    [
        ((TOY, TOY_TRIPLES), {}),
        (random_case(1), {}),
        (random_case(2), {"alpha": 0.0005}),
        (random_case(3), {"statistic": "x2"}),
        (random_case(4), {"refind_tops": True}),
    ],
)
def test_every_iteration_equals_the_literal_method(corpus, tmp_path, case, options):
    concepts, triples = case
    corpus.add(
        write_triples(tmp_path / "t.csv", triples), wordnet=write_wordnet(tmp_path / "wn", concepts)
    )
    corpus.build_preferences("clark_weir", iterations=4, **options)
    with duckdb.connect(corpus.path, read_only=True) as db:
        wordnet, loaded = reference.load(db)
    options = {"kind" if key == "statistic" else key: value for key, value in options.items()}
    expected = reference.estimate(loaded["obj"], wordnet, 4, **options)
    assert by_key(rows(corpus, "select concept, predicate, top_concept from tops")) == expected.tops
    final = by_key(rows(corpus, "select noun, concept, predicate, estimate from sense_counts"))
    assert final == approx(expected.splits[-1], abs=1e-5)
    for iteration, split in enumerate(expected.splits):
        query = f"select noun, concept, predicate, estimate from {PRIVATE}._sense_trace"
        query += " where iteration = ?"
        assert by_key(rows(corpus, query, iteration)) == approx(split, abs=1e-5)


@pytest.mark.parametrize("preset", ["clark_weir", "informed"])
def test_every_count_is_conserved_at_every_iteration(toy, preset):
    toy.build_preferences(preset, iterations=3)
    query = (
        f"select noun, iteration, sum(estimate) from sense_trace('{preset}', 'obj',"
        " 'eat') group by all"
    )
    counts = {"bread": 30, "chicken": 12, "milk": 2}
    assert by_key(rows(toy, query)) == approx(
        {(n, i): f for n, f in counts.items() for i in range(4)}
    )


@pytest.mark.parametrize("preset", ["clark_weir", "informed"])
def test_planted_preferences_are_recovered(corpus, tmp_path, preset):
    rng = random.Random(0)
    concepts = {"entity": ("entity", "")} | {f"k{k}": (f"kind{k}", "entity") for k in range(5)}
    for k in range(5):  # each shared noun has a sense in two neighbouring kinds
        for n in range(12):
            lemma = f"only{k}x{n}" if n < 8 else f"both{(k + n % 2) % 5}x{n // 2}"
            concepts[f"k{k}n{n}"] = (f"id{k}x{n} {lemma}", f"k{k}")
    triples = [
        (concepts[f"k{k}n{n}"][0].split()[1], f"verb{k}", rng.randint(1, 2))
        for k in range(5)
        for n in range(12)
    ]
    corpus.add(
        write_triples(tmp_path / "t.csv", triples), wordnet=write_wordnet(tmp_path / "wn", concepts)
    )
    corpus.build_preferences(preset)
    for k in range(5):
        assert corpus.prefers(f"verb{k}")["concept"][0] == f"kind{k}.n.01"
        shares = corpus.senses(f"both{k}x4", predicate=f"verb{k}")
        assert (shares["concept"][0], shares["share"][0] > 0.6) == (f"id{k}x8.n.01", True)


def test_tolerance_stops_the_iterations_and_changes_are_stored(toy):
    toy.build_preferences("clark_weir", tolerance=1e-3)
    changes = [
        change for (change,) in rows(toy, "select change from iterations order by iteration")
    ]
    assert changes[-1] < 1e-3 <= min(changes[:-1])


def test_trace_shows_a_class_growing(toy):
    toy.build_preferences("clark_weir")
    trace = toy.prefers("eat", trace=True, concept="food.n.01")
    assert list(trace["iteration"]) == list(range(11))
    assert trace["estimate"][0] == approx(38)
    assert trace["estimate"][10] > 39


def test_class_based_probability_is_that_of_the_2002_paper(toy):
    toy.build_preferences("clark_weir")
    with duckdb.connect(toy.path, read_only=True) as db:
        wordnet, triples = reference.load(db)
    even = reference.estimate(triples["obj"], wordnet, 0).splits[0]
    with_verb, in_all = reference.accumulate(even, wordnet)
    find, own = reference.top_finder(even, wordnet), {}
    for (_, concept, _), count in even.items():
        own[concept] = own.get(concept, 0) + count
    nouns = ["port", "teacher", "harbour", "bread"]
    for verb in ("drink", "visit"):
        joint = {
            c: f * with_verb[find(c, verb), verb] / in_all[find(c, verb)] for c, f in own.items()
        }
        expected = [
            max(joint[c] for c in wordnet.senses[noun]) / sum(joint.values()) for noun in nouns
        ]
        asked = [{"noun": noun, "relation": "obj", "predicate": verb} for noun in nouns]
        assert list(toy.score(asked)["score"]) == approx(expected)


def test_resnik_scores_the_most_telling_class(toy):
    toy.build_preferences("clark_weir")
    with reading(toy.path) as db:
        [found] = score(db, registry.find(db, None, None), [("teacher", "obj", "mock")], "resnik")
    assert found == approx(32 / 34 * math.log2((32 / 34) / (41 / 167)))


def test_informed_scores_unseen_pairs_and_nouns_outside_wordnet(corpus):
    seen = [(n, v) for n in ("bread", "cheese", "soup", "zorp") for v in ("bake", "slice", "taste")]
    seen += [(n, "eat") for n in ("bread", "cheese", "soup")]
    seen += [
        (n, v) for n in ("car", "truck", "bus", "van") for v in ("drive", "park", "repair", "wash")
    ]
    seen += [(f"thing{n}", f"verb{n % 9}") for n in range(300)]
    corpus.add(
        pd.DataFrame([{"noun": n, "relation": "obj", "predicate": v, "freq": 10} for n, v in seen])
    )
    corpus.build_preferences()
    asked = [(n, v) for n in ("pizza", "zorp") for v in ("eat", "drive")]
    scores = corpus.score([{"noun": n, "relation": "obj", "predicate": v} for n, v in asked])[
        "score"
    ]
    assert scores[0] > scores[1]
    assert scores[2] > scores[3]


def test_informed_uses_wordnets_compounds_and_clark_weir_does_not(corpus):
    corpus.run(texts=["The children ate the ice cream. " * 3])
    query = (
        "select distinct model, noun from sense_counts where predicate = 'eat' and relation = 'obj'"
    )
    assert dict(rows(corpus, query)) == {"informed": "ice cream", "clark_weir": "cream"}


def test_a_name_has_only_its_capitalised_senses_and_pronouns_have_none(corpus, write):
    table = "noun,noun_pos,relation,predicate\nTurkey,name,obj,see\nturkey,,obj,see\nhe,,obj,see\n"
    corpus.add(write("t.csv", table))
    corpus.build_preferences("clark_weir")
    assert dict(rows(corpus, "select noun, count(*) from sense_counts group by all")) == {
        "Turkey": 1,
        "turkey": 5,
    }


def test_several_roots_get_one_above_them_and_glosses_are_kept(corpus, tmp_path):
    wordnet = write_wordnet(tmp_path / "wn", {"a": ("act", ""), "b": ("thing", "")})
    corpus.add(texts=["An act."], wordnet=wordnet)
    assert rows(
        corpus, "select ancestor from closure where concept = 'act.n.01' and distance = 1"
    ) == [("root.n.00",)]
    assert rows(corpus, "select gloss from concepts where concept = 'act.n.01'") == [
        ("the gloss of a",)
    ]
    with pytest.raises(PysemError, match="another WordNet"):
        corpus.add(texts=["More."], wordnet=tmp_path)


@pytest.mark.parametrize(
    ("concepts", "message"),
    [
        ({"a": ("hen", "b"), "b": ("egg", "a")}, r"cycle: .*hen\.n\.01"),
        ({f"c{n}": (f"w{n}", f"c{n - 1}" * (n > 0)) for n in range(120)}, "more than 100 levels"),
    ],
)
def test_a_hierarchy_with_a_cycle_or_too_deep_is_refused(corpus, tmp_path, concepts, message):
    with pytest.raises(PysemError, match=message):
        corpus.add(texts=["A hen."], wordnet=write_wordnet(tmp_path / "wn", concepts))
    assert list(tmp_path.glob("*duckdb*")) == []
