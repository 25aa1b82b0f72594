"""Lines, frequencies, collocates, n-grams, keywords and sketches, on text that can be counted."""

from math import log, log2

import pytest
from pytest import approx

import pysem
from pysem import PysemError
from tests.helpers import cli, rows

TEXTS = {
    (1801, "tale"): "They decided to leave in spite of the rain. She took an interest in music. "
    * 3,
    (
        1856,
        "tale",
    ): "He was deeply aware of the danger. He took an interest in art. It is unthinkable.",
    (1902, "news"): "Banks raised the interest rate. We decided that it failed. " * 4,
    (1999, "news"): "Banks buy and sell shares. Prices kept rising. It seems odd. We don't care.",
    (None, None): "The king wore a crown. " * 9,
}


@pytest.fixture(scope="module")
def texts(tmp_path_factory):
    corpus = pysem.open(tmp_path_factory.mktemp("search") / "texts.duckdb")
    corpus.add([{"year": y, "genre": g, "text": text} for (y, g), text in TEXTS.items()])
    return corpus


@pytest.mark.parametrize(
    ("query", "matches"),
    [
        ("in spite of", ["in spite of"] * 3),
        ("take an interest", ["took an interest"] * 4),
        ('"take an interest"', []),
        ("un*able", ["unthinkable"]),
        ("took * interest in m?sic", ["took an interest in music"] * 3),
        ("don't care", ["don't care"]),
        ("interest rates", ["interest rate"] * 4),
        ('[lemma="raise"] -dobj-> [pos="noun"]', ["raised the interest rate"] * 4),
    ],
)
def test_the_keyword_is_the_whole_match(texts, query, matches):
    found = texts.lines(query)
    assert list(found["keyword"]) == matches
    assert found.attrs["total"] == len(matches) == texts.count(query)


def test_lines_give_the_rate_and_can_be_sorted_widened_and_described(texts):
    [(size,)] = rows(texts, "select count(*) from tokens")
    assert texts.lines("interest", limit=1).attrs == {"total": 8, "per_million": approx(8e6 / size)}
    right = texts.lines("interest", sort="right", metadata=["Year", "genre"])
    assert list(right["year"]) == [1856, 1801, 1801, 1801, 1902, 1902, 1902, 1902]
    assert texts.lines("interest", sort="left", limit=1)["left_context"][0] == "He took an "
    [line] = texts.lines("art", context=1).itertuples()
    assert line.left_context + "art" + line.right_context == TEXTS[1856, "tale"]


def test_a_page_is_a_seeded_sample_across_documents_and_pages_do_not_overlap(built):
    first, again, other = (built.lines("the", seed=seed) for seed in (0, 0, 1))
    assert first.equals(again) and not first.equals(other)
    assert first["source"].nunique() == 2
    pages = [built.lines("bread", limit=50, offset=offset) for offset in range(0, 200, 50)]
    every = [place for page in pages for place in page["sentence_id"]]
    assert sorted(every) == list(built.lines("bread", limit=0)["sentence_id"])
    assert len(built.lines("the", sample=33, sort="right")) == 33


def test_a_good_example_is_a_whole_plain_sentence(corpus):
    good = "The children walked along the river until the sun went down."
    corpus.add(texts=["River (see p. 12; cf. Fig. 3)", "But the river.", good, good])
    lines = corpus.lines("river", good=True)
    assert lines["left_context"][0] + "river" + lines["right_context"][0] == good
    assert good.count("river") == list(lines["left_context"]).count(lines["left_context"][0])


def test_freq_counts_forms_with_their_documents_and_dispersion(texts):
    sizes = dict(
        rows(
            texts,
            "select document_id, count(*) from tokens natural join sentences group by 1",
        )
    )
    [row] = texts.freq("take").itertuples()
    shares = [sizes[n] / sum(sizes.values()) for n in (1, 2)]
    deviation = (abs(3 / 4 - shares[0]) + abs(1 / 4 - shares[1]) + 1 - sum(shares)) / 2
    assert (row.form, row.freq, row.documents) == ("took", 4, 2)
    assert row.dispersion == approx(1 - deviation, abs=1e-5)
    assert texts.freq(limit=1).iloc[0, :3].tolist() == ["the", "det", 17]
    assert texts.freq(pos="noun", where="genre = 'tale'")["word"][0] == "interest"


def test_each_group_of_freq_opens_its_lines(texts):
    by_century = texts.freq("interest", by="year", bin=100)
    assert by_century[["year", "freq"]].dropna().values.tolist() == [[1800, 4], [1900, 4]]
    for found in (by_century, texts.freq("the", by="genre")):
        for row in found.itertuples():
            assert (
                texts.count("the" if "genre" in found else "interest", where=row.condition)
                == row.freq
            )
            assert row.per_million == approx(1e6 * row.freq / row.tokens)
    with pytest.raises(PysemError, match="no 'author'; they have source, genre, year"):
        texts.freq("the", by="author")


def test_many_dates_are_put_in_bins(corpus):
    days = [f"2020-{month:02}-{day:02}" for month in range(1, 13) for day in (3, 9, 27)]
    corpus.add([{"day": day, "text": f"It rained on {day}."} for day in days])
    found = corpus.freq("rain", by="day")
    assert (list(found["freq"]), str(found["day"][1])) == ([3] * 12, "2020-02-01")
    assert corpus.count("rain", where=found["condition"][1]) == 3


def test_the_measures_of_a_collocate(texts):
    [(size,)] = rows(texts, "select count(*) from tokens")
    found = texts.collocates("interest", window=2, limit=0).set_index("collocate")
    expected = 4 * 32 / size  # `take` has 4 uses, and eight windows have 32 tokens
    cells = [(4, expected), (28, 32 - expected), (size - 32, size - 32 - (4 - expected))]
    assert found.loc["take"].tolist() == approx(
        [
            *(4, 4, 14 + log2(8 / 12), log2(4 / expected), (4 - expected) / 2),
            2 * sum(seen * log(seen / due) for seen, due in cells),
        ]
    )
    for word, freq in found["freq"].items():
        assert len(texts.lines("interest", near=word, window=2)) == freq
    assert "take" not in set(texts.collocates("interest", left=0)["collocate"])


@pytest.mark.parametrize("size", [2, 3, 6])
def test_each_ngram_opens_as_many_lines_as_it_counts(texts, size):
    for where in (None, "genre = 'news'"):
        found = texts.ngrams(size, where=where, limit=5, min_freq=1)
        assert [texts.count(f'"{n}"', where=where) for n in found["ngram"]] == list(found["freq"])
    assert set(texts.ngrams(3, containing="Spite")["ngram"]) == {
        *("leave in spite", "in spite of", "spite of the")
    }


def test_keywords_leave_out_documents_without_the_key_and_lead_with_spread_words(texts):
    found = texts.keywords(where="genre = 'news'", limit=0).set_index("word")
    assert found.index[0] == "bank"  # `rate` and `raise` are in one document
    assert found.loc[
        "interest", ["freq", "other_freq", "documents", "other_documents"]
    ].tolist() == [4, 4, 1, 2]
    assert found["pos"]["interest rate"] == "term"
    assert (
        texts.keywords(where="genre = 'news'", versus="genre = 'tale'", limit=0)
        .set_index("word")
        .equals(found)
    )
    query = """select freq, other_freq, score, log_likelihood, log_ratio from keywords
        where key = 'genre' and value = 'news' and word = 'bank'"""
    assert rows(texts, query) == [approx(tuple(found.loc["bank"].iloc[1:6]))]
    assert "deeply" in set(texts.keywords(where="year < 1900", pos="adv")["word"])


@pytest.mark.parametrize(
    ("word", "relation", "collocate", "phrase"),
    [
        ("decide", "infinitive", "leave", "decide to leave in"),
        ("decide", "clause_that", "fail", "decide that it failed"),
        ("deeply", "advmod", "aware", "deeply aware"),
        ("aware", "adjprep_of", "danger", "aware of the danger"),
        ("keep", "gerund", "rise", "keep rising"),
        ("seem", "complement", "odd", "seem odd"),
        ("sell", "coordinated", "buy", "buy and sell"),
        ("interest", "obj", "take", "take an interest in"),
    ],
)
def test_every_kind_of_word_has_a_sketch(texts, word, relation, collocate, phrase):
    found = texts.sketch(word, limit=0).set_index(["relation", "collocate"])
    assert found["phrase"][relation, collocate] == phrase
    query = "select freq, log_dice from sketches where (word, relation, collocate) = (?, ?, ?)"
    own = found.loc[relation, collocate]
    assert rows(texts, query, word, relation, collocate) == [approx((own["freq"], own["log_dice"]))]
    assert not rows(texts, "from triples where relation = ? and relation <> 'obj'", relation)


def test_links_are_found_in_universal_dependencies_too(corpus, write):
    words = "She PRON 3 nsubj|is AUX 3 cop|aware ADJ 0 root|of ADP 5 case|risk NOUN 3 obl"
    words += "|and CCONJ 7 cc|keen ADJ 3 conj|to PART 9 mark|go VERB 7 xcomp"
    cells = enumerate(map(str.split, words.split("|")), 1)
    lines = [
        f"{at}\t{w}\t{w}\t{pos}\t_\t_\t{head}\t{label}\t_\t_\n"
        for at, (w, pos, head, label) in cells
    ]
    corpus.add(write("ud.conllu", "".join(lines)))
    query = "select word, relation, collocate from sketches where role = 'head' order by all"
    assert rows(corpus, query) == [
        *[("aware", "adjprep_of", "risk"), ("aware", "coordinated", "keen")],
        *[("keen", "coordinated", "aware"), ("keen", "infinitive", "go")],
    ]


def test_patterns_have_shares_and_a_pair_seen_once_waits_for_n_0(texts):
    shares = texts.sketch("decide", patterns=True).set_index("relation")["share"]
    assert (shares["infinitive"], shares["clause_that"]) == approx((3 / 7, 4 / 7))
    assert "art" not in set(texts.sketch("interest")["collocate"])
    assert "art" in set(texts.sketch("interest", limit=0)["collocate"])


def test_a_sketch_and_terms_of_a_subcorpus_and_two_side_by_side(texts):
    tales, news = "genre = 'tale'", "genre = 'news'"
    both = texts.sketch("decide", where=tales, versus=news).set_index("collocate")
    assert both.loc[["leave", "fail"], ["freq", "other_freq"]].values.tolist() == [[3, 0], [0, 4]]
    assert texts.sketch("decide", where=tales)["log_dice"][0] == 14  # the two are always together
    assert list(texts.terms(where=news)["term"]) == ["interest rate"]
    assert "interest rate" not in set(texts.terms(where=tales)["term"])


@pytest.mark.parametrize("word", ["power", "decide", "aware", "deeply", "civil war"])
def test_every_count_of_a_real_sketch_opens_that_many_lines(sample, word):
    for row in sample.sketch(word, limit=1, where="year > 1850").head(8).itertuples():
        link = {"relation": row.relation, "role": row.role, "where": "year > 1850"}
        assert sample.lines(word, with_word=row.collocate, **link).attrs["total"] == row.freq


def test_adverbs_have_a_thesaurus_and_diff_speaks_plainly(sample):
    assert {"quickly", "steadily"} & set(sample.similar("rapidly", limit=5)["neighbour"])
    found = sample.diff("war", "conflict")
    assert not found["attribute"].str.match("spelling:|near:|before:|after:").any()
    assert "object of" in set(found["heading"])
    assert "-obj" not in cli("diff", "war", "conflict", "--db", sample.path).stdout


def test_a_query_is_cut_into_tokens_as_the_text_was(corpus):
    corpus.add(texts=["We cannot go. They don’t care. Buy bread and/or milk. She gave it up."] * 2)
    for query in ("cannot", "cannot go", '"cannot go"', '"don\'t"', "and/or", "gave up"):
        assert corpus.count(query) == 2, query
    assert "they do n't" in set(corpus.ngrams(3, containing="don't")["ngram"])


@pytest.mark.parametrize(
    ("key", "values"),
    [
        *((key, ["a", "b's"]) for key in ("source", "order", "freq", "form", "my key")),
        ("size", [*(n / 2 for n in range(40)), float("inf")]),
        ("number", [2**60 + n for n in range(40)]),
    ],
)
def test_the_groups_of_any_key_open_their_lines(corpus, key, values):
    corpus.add([{key: value, "text": f"We ate bread {n}."} for n, value in enumerate(values)])
    found = corpus.freq("bread", by=key)
    assert found["freq"].sum() == len(values)
    for row in found.iloc[[0, -1]].itertuples():
        assert corpus.count("bread", where=row.condition) == row.freq
    assert list(corpus.freq("bread")["form"]) == ["bread"]


def test_a_phrasal_verb_does_not_hide_the_same_words_as_a_phrase(corpus):
    corpus.add(texts=["She turned the light on. The case turned on a single fact."])
    assert list(corpus.lines("turn on")["keyword"]) == ["turned", "turned on"]
