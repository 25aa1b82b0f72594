"""The whole job on real text."""

import shutil

from tests.helpers import rows


def test_syntax_beats_the_window_for_frequent_nouns(sample):
    found = sample.evaluate(ranks="1-600", gold="roget", model=["syntactic", "window"]).iloc[0]
    assert found["hit_rate"] >= 0.4
    assert found["only_model"] > found["only_other"]
    assert found["p_value"] < 0.001


def test_combined_is_best_and_loses_in_no_band(sample):
    rates = sample.evaluate(ranks="all", gold="roget").set_index("model")
    assert rates["covered_hit_rate"]["combined"] > 1.25 * rates["covered_hit_rate"]["syntactic"]
    assert rates["chance_rate"].max() < 0.04
    losses = (
        "select * from comparisons where model = 'combined' and other <> 'blended'"
        " and only_other > only_model and holm_p_value < 0.05"
    )
    assert rows(sample, losses) == []


def test_answers_are_sensible(sample):
    assert "conflict" in list(sample.similar("war", limit=3)["neighbour"])
    assert sample.prefers("build")["concept"][0] in ("artifact.n.01", "structure.n.01")
    assert "fiscal year" in list(sample.terms(limit=3)["term"])
    assert "emancipation" in list(sample.keywords(where="president = 'Lincoln'")["word"])


def test_no_list_is_led_by_entity_or_a_class_seen_once_or_repeats_a_chain(sample):
    assert (
        rows(sample, "select * from preferences where concept = 'entity.n.01' or estimate <= 1")
        == []
    )
    chains = """select count(*) from (from preferences where predicate like 'b%') as a
        join preferences as b using (model, relation, predicate)
        where (a.concept, b.concept) in (select concept, ancestor from closure where
        distance > 0)"""
    assert rows(sample, chains) == [(0,)]


def test_informed_beats_the_baselines_at_pseudo_disambiguation(sample, corpus):
    shutil.copyfile(sample.path, corpus.path)
    accuracy = corpus.evaluate_pseudo(pairs=500).set_index("method")["value"]
    assert 1 - accuracy["informed"] < 0.8 * (1 - accuracy["Clark and Weir 2002"])
    assert accuracy["Clark and Weir 2002"] > accuracy["Resnik"] > 0.5
    assert len(rows(corpus, "from models")) == 6


def test_invariants_hold(sample):
    assert not sample.check()["faults"].any()


def test_shipped_resources_are_whole(built):
    [(topics, words, odd)] = rows(
        built,
        """select count(distinct topic), count(distinct word), count(*) filter (where not
            word ~ '[a-z''-]+')
        from gold_topics""",
    )
    assert (topics > 1035, words > 30_000, odd) == (True, True, 0)
    assert rows(built, "select topic from gold_topics where word = 'abatement' order by all") == [
        ("36",),
        ("813",),
    ]
    assert ("16a",) in rows(built, "select topic from gold_topics where word = 'diversity'")
    assert rows(
        built, "select (select count(*) from concepts), (select count(*) from closure)"
    ) == [(82_115, 825_356)]
