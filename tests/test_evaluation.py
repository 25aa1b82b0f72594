import pandas as pd
import pytest
from pytest import approx
from scipy import stats

from pysem.corpus.scope import scope
from pysem.evaluation.split import draw
from pysem.file.opening import reading
from tests.helpers import rows, write_triples


@pytest.mark.parametrize(("b", "c", "chi2"), [(91, 60, 6.36), (14, 28, 4.67), (0, 0, 0)])
def test_mcnemar_figures(corpus, tmp_path, b, c, chi2):
    words = [f"w{n:03}" for n in range(b + c + 2)]
    corpus.add(
        write_triples(tmp_path / "t.csv", [(word, "see", 10) for word in [*words, "hit", "miss"]])
    )
    for name, hits in (("one", words[:b]), ("two", words[b : b + c])):
        corpus.import_model(
            [{"word": w, "neighbour": "hit" if w in hits else "miss"} for w in words], name
        )
    corpus.evaluate_gold([{"word": word, "topic": "1"} for word in [*words, "hit"]], "mine")
    row = corpus.evaluate(ranks="all", gold="mine").set_index("model").loc["one"]
    assert (row["only_model"], row["only_other"], row["chi2"]) == approx((b, c, chi2), abs=0.005)
    assert row["p_value"] == approx(stats.binomtest(b, b + c).pvalue if b else 1)
    low, high = (
        stats.binomtest(b, len(words) + (b + c > 0)).proportion_ci(method="wilson") if b else (0, 0)
    )
    assert not b or (row["ci_low"], row["ci_high"]) == approx((low, high), abs=1e-6)


def test_hits_coverage_and_precision(corpus, tmp_path):
    pairs = [
        ("diamond", "ruby"),
        ("abbess", "nun"),
        ("abbess", "ruby"),
        ("ruby", "zorp"),
        ("zorp", "ruby"),
    ]
    corpus.add(write_triples(tmp_path / "t.csv", [(w, "see", 10) for w in {*sum(pairs, ())}]))
    corpus.import_model(pd.DataFrame(pairs, columns=["word", "neighbour"]), "m")
    hits = {
        (g, w): (c, h)
        for g, w, c, h in rows(corpus, "select gold, word, is_covered, is_hit from hits")
    }
    assert hits["webster", "diamond"] == hits["roget", "abbess"] == (True, True)
    assert hits["roget", "ruby"] == (True, False)  # the gold standard lacks its neighbour
    assert hits["roget", "zorp"] == (False, False)
    query = (
        "select words, covered, hits, hit_rate, covered_hit_rate, precision_at_5 from"
        " hit_rates where gold = 'roget'"
    )
    assert rows(corpus, query) == [approx((5, 4, 2, 2 / 5, 2 / 4, 2 / 20))]


def test_own_dictionary_needs_two_shared_tokens_and_outlives_a_rebuild(copy, write):
    neighbour = copy.similar("bread", model="syntactic")["neighbour"][0]
    table = (
        f"word,definition\nbread,A baked loaf with crust\n{neighbour},Baked with a"
        " CRUST\ncar,Baked metal\n"
    )
    copy.evaluate_gold(write("mine.csv", table))
    copy.build_thesaurus("syntactic")
    query = (
        "select word, is_hit from hits where gold = 'mine' and model = 'syntactic' and"
        " word in ('bread', 'car')"
    )
    assert dict(rows(copy, query)) == {"bread": True, "car": False}
    copy.remove(gold="mine")
    assert rows(copy, query) == []


def test_bands_never_overlap_and_holm_is_holms(sample):
    bands = rows(sample, "select distinct rank_from, rank_to from hit_rates order by all")
    assert bands[:6] == [(1, 20), (21, 40), (41, 60), (61, 80), (81, 100), (101, 200)]
    assert all(one[1] + 1 == two[0] for one, two in zip(bands, bands[1:], strict=False))
    query = """select p_value, holm_p_value from comparisons
        where model = 'combined' and other = 'syntactic' and gold = 'roget' order by p_value"""
    found, running = rows(sample, query), 0
    for place, (p_value, corrected) in enumerate(found):
        running = max(running, min(1, p_value * (len(found) - place)))
        assert corrected == approx(running)


def test_ratings_plausibility_and_senses_are_stored(copy, write):
    pairs = (
        "word1,word2,rating\nbread,cheese,9\ncar,truck,8\nbread,car,1\nhouse,tea,2\nzorp,tea,5\n"
    )
    rated = copy.evaluate_ratings(write("pairs.csv", pairs), model="combined")
    assert (rated["value"][0] > 0.5, rated["covered"][0], rated["items"][0]) == (True, 4, 5)
    triples = "noun,relation,verb,rating\nbread,obj,eat,9\npizza,obj,eat,7\ntower,obj,eat,1\n"
    plausible = copy.evaluate_plausibility(write("triples.csv", triples), model="informed")
    assert plausible["value"][0] == approx(1)
    tagged = "noun\trelation\tpredicate\tconcept\nchurch\tobj\tbuild\tchurch.n.02,church.n.09\n"
    chosen = copy.evaluate_senses(write("senses.tsv", tagged), model="informed").set_index(
        "method"
    )["value"]
    assert (chosen["informed"], chosen["first sense"], chosen["random sense"]) == approx(
        (1, 0, 1 / 4)
    )
    assert dict(rows(copy, "select task, count(*) from results group by all")) == {
        "ratings": 1,
        "plausibility": 3,
        "senses": 3,
    }


def test_held_out_pairs_are_gone_from_all_that_a_model_sees(sample):
    with reading(sample.path) as db:
        split = draw(db, 200, 0)
        corpus = scope(db, hold_out=split.held_out)
        triples, tokens = db.keep([corpus.triples]), db.keep([corpus.tokens])
        query = f"""select n.word, v.word from {triples.sql} join _words n on noun_id = n.word_id
            join _words v on predicate_id = v.word_id where relation = 'obj'"""
        seen = set(db.select(query).rows)
        hidden = f"_tokens anti join {tokens.sql} using (sentence_id)"
        lost = db.value(f"select count(distinct sentence_id) from {hidden}")
    assert len(split.items) == 200 <= lost
    assert not seen & {(noun, verb) for noun, *verbs in split.items for verb in verbs}
