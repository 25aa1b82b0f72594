import math

import pytest
from pytest import approx

from pysem import PysemError
from tests.helpers import cli, rows


def test_sketch_ranks_by_log_dice(built):
    found = built.sketch("bread", relation="obj")
    freq = dict(rows(built, "select word, freq from words where pos in ('noun', 'verb')"))
    first = found.iloc[0]
    assert first["log_dice"] == approx(
        14 + math.log2(2 * first["freq"] / (freq["bread"] + freq[first["collocate"]]))
    )
    assert found["log_dice"].is_monotonic_decreasing
    assert set(built.sketch("eat")["heading"]) >= {"objects", "subjects"}
    assert "bread" in " ".join(built.sketch("eat", classes=True)["nouns"])


def test_every_count_of_a_sketch_has_that_many_lines(built):
    for row in built.sketch("bread", limit=2).itertuples():
        lines = built.lines("bread", relation=row.relation, with_word=row.collocate, limit=0)
        assert len(lines) == row.freq
    line = built.lines("ate", limit=1, sort="position").iloc[0]
    [(text,)] = rows(
        built, "select text from sentences where sentence_id = ?", int(line["sentence_id"])
    )
    assert (line["keyword"], line["left_context"] + "ate" + line["right_context"]) == ("ate", text)
    assert line["source"].endswith("early.txt")


def test_parts_of_a_diff_add_up_to_the_score(built):
    found = built.diff("bread", "wine", model="syntactic", limit=0)
    query = (
        "select score from similarity where model = 'syntactic' and word = 'bread' and"
        " other = 'wine'"
    )
    assert found["part"].sum() == approx(rows(built, query)[0][0])
    sides = dict(zip(found["attribute"], found["used_with"], strict=True))
    assert (sides["buy-obj"], sides["eat-obj"], sides["drink-obj"]) == ("both", "bread", "wine")


def test_neighbours_are_labelled_by_wordnet(sample):
    def label(word, other):
        return sample.similar(word, among=[other])["wordnet_relation"][0]

    pairs = [
        ("war", "peace"),
        ("nation", "country"),
        ("ship", "vessel"),
        ("wheat", "corn"),
        ("war", "wheat"),
    ]
    assert [label(*pair) for pair in pairs[:4]] == ["antonym", "synonym", "hypernym", "sister"]
    assert label("war", "tariff") == "none"


def test_similar_reaches_beyond_the_stored_neighbours_for_a_word_list(sample, write):
    found = sample.similar("wars", among=write("list.txt", "\ufeffTariff\r\n\r\nconflict\r\nzorp"))
    assert list(found["neighbour"]) == ["conflict", "tariff"]
    assert found["rank"][1] > 50


def test_terms_have_lines(built):
    terms = built.terms("rate").set_index("term")["freq"]
    assert len(built.lines("interest rate", limit=0)) == terms["interest rate"]


def test_keywords_against_the_rest_and_against_another_file(built, corpus):
    assert set(built.keywords(where="year < 1900", limit=3)["word"]) == {"king", "wear", "crown"}
    corpus.add(texts=["The king ate the pizza. The pizza was good."])
    assert corpus.keywords(against=built.path)["word"][0] == "pizza"


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("braed", "'braed' is unseen.* Near words: bread"),
        ("index", "seen 3 times as a noun, so it is too rare"),
        ("measured", "an inflection of 'measure', which is seen 3 times"),
        ("'; drop table x; --", "is unseen"),
    ],
)
def test_a_missing_word_is_explained(built, word, message):
    with pytest.raises(PysemError, match=message):
        built.similar(word)


def test_a_term_has_a_sketch_without_its_own_words(built):
    found = built.sketch("interest rates")
    assert found.set_index("collocate")["freq"]["low"] == len(built.lines("interest rate", limit=0))
    assert "interest" not in set(found["collocate"])


def test_each_count_of_a_terms_sketch_has_that_many_lines(built):
    sketch = built.sketch("interest rate")
    assert len(sketch) > 2
    for row in sketch.itertuples():
        found = built.lines(
            "interest rate", relation=row.relation, with_word=row.collocate, limit=0
        )
        assert len(found) == row.freq
    assert built.lines("interest rate", with_word="interest").empty


def test_inflections_in_tables_and_lists_count_as_their_lemmas(sample, tmp_path):
    pairs = [("ships", "built"), ("ship", "build")]
    scores = sample.score([{"noun": n, "relation": "obj", "predicate": v} for n, v in pairs])
    assert scores["score"].nunique() == 1
    assert list(sample.similar("war", among=["Conflicts"])["neighbour"]) == ["conflict"]
    sample.export("solr", tmp_path / "rules.txt", words=["ships"], threshold=0.1)
    assert (tmp_path / "rules.txt").read_text().startswith("ship =>")


def test_a_commoner_reading_in_another_case_is_mentioned(sample):
    assert (
        "the name 'Congress' is commoner" in cli("sketch", "congress", "--db", sample.path).stderr
    )


def test_an_inflection_wins_over_a_rarer_name_with_its_spelling(corpus, write):
    name = write("t.csv", "noun,noun_pos,relation,predicate\nCooks,name,obj,meet\n")
    corpus.add(name, texts=["The cooks baked bread. " * 5])
    assert ("Cooks",) in rows(corpus, "select word from words")
    assert len(corpus.lines("cooks")) == 5


def test_diff_gives_the_true_count_of_a_collocate_that_the_model_drops(sample):
    for row in sample.diff("war", "conflict").itertuples():
        link = {"relation": row.relation, "role": row.role, "with_word": row.collocate}
        assert sample.lines("conflict", pos="noun", **link).attrs["total"] == row.other_freq
