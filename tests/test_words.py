"""The words that people write: tokens, lemmas, names, sentences, terms and languages."""

import logging
import random
from pathlib import Path

import pytest

import pysem
from tests.helpers import rows, triples_of

CASES = Path(__file__).parent / "cases/words"


def parsed(source):
    return pysem.parse((CASES / source).read_text() if source.endswith(".txt") else source)


def spelt(triples):
    return {" ".join(row) for row in triples[["noun", "relation", "predicate"]].values}


def lemmas(source):
    tokens = parsed(source).tokens
    return dict(zip(tokens.form, tokens.lemma, strict=True))


def sentences(corpus):
    return [text for (text,) in rows(corpus, "select text from sentences order by sentence_id")]


@pytest.mark.parametrize(
    "source, wanted",
    [
        ("hyphenated-terms.txt", "gum amod sugar-free, actor amod well-known, care amod long-term"),
        ("lemmas.txt", "base obj build, brick obj lay, traffic obj route, hair obj singe"),
        ("lemmas.txt", "earnings obj report, proceeds obj spend"),
        ("cpp.txt", "C++ obj use, C# obj prefer, C obj teach, .NET obj learn"),
        ("science.txt", "TNF-α obj inhibit, Covid-19 obj study, risk subj rise"),
        ("I loved the 80s. We sent troops.", "80s obj love, troops obj send"),
        ("It maps to errors according to this table.", "table prep_according map"),
        (
            "two policemen : ray duquette ( kevin bacon ) and gloria perez teach the class .",
            "Ray Duquette subj teach",
        ),
        ("MERGER AGREEMENT SUSPENDED", "agreement obj suspend"),
        ("They sell goods. We cleared customs.", "goods obj sell, customs obj clear"),
    ],
)
def test_triples_include(source, wanted):
    assert set(wanted.split(", ")) <= spelt(parsed(source).triples)


@pytest.mark.parametrize(
    "source, wanted",
    [
        ("capitals.txt", "New York obj visit, John Smith subj visit"),
        ("page-headers.txt", "valve obj replace"),
        (
            "pdf-hyphens.txt",
            "government obj fund, proposal obj approve, Washington obj visit, agreement obj sign",
        ),
        (
            "contractions.txt",
            "food obj like, car obj buy, bike obj sell, money obj get, bill obj pay",
        ),
        ("RT @anna: We bought bread, Sco…", "bread obj buy"),
        ("Smith et al. bought bread.", "Smith subj buy, bread obj buy"),
        ("We bought bread :D #deal @anna example.com/shop/red-shoes", "bread obj buy"),
    ],
)
def test_triples_are_just(source, wanted):
    assert spelt(parsed(source).triples) == set(wanted.split(", "))


def test_no_lemma_is_invented():
    found = lemmas("Call generate_series. Connect as the postgres user. We run kubernetes on aws.")
    assert all(found[w] == w for w in ["generate_series", "postgres", "kubernetes", "aws"])


def test_a_lemma_is_one_whatever_the_case():
    found = lemmas("QUARTERLY EARNINGS FELL\n\nThe earnings rose.")
    assert found["EARNINGS"] == found["earnings"] == "earnings"


def test_tokens_stay_whole_and_citation_marks_go():
    forms = set(parsed("science.txt").tokens.form)
    assert {"cancer", "CO₂", "Covid-19", "TNF-α"} <= forms
    assert not {"cancer.12", "12"} & forms


def test_auxiliaries_and_penn_tags():
    tokens = parsed("She has eaten. We cannot go.").tokens.set_index("form")
    assert list(tokens.pos[["has", "can", "not"]]) == ["aux", "aux", "adv"]
    assert list(tokens.tag[["has", "eaten", "can"]]) == ["VBZ", "VBN", "MD"]


def test_parse_refuses_what_is_no_text():
    with pytest.raises(pysem.PysemError, match="one string"):
        pysem.parse(["a list"])
    assert pysem.parse("").tokens.empty


@pytest.mark.parametrize(
    "name, count", [("line-per-sentence.txt", 4), ("line-per-sentence-capitals.txt", 5)]
)
def test_a_line_for_each_sentence(corpus, name, count):
    corpus.add(CASES / name)
    assert sentences(corpus) == (CASES / name).read_text().splitlines()
    assert len(sentences(corpus)) == count


def test_wrapped_prose_and_dashes():
    wrapped = "The old farmer who lived by the\nriver sold all of his horses to\nJohn in May."
    assert parsed(wrapped).tokens.sentence_id.nunique() == 1
    assert parsed("She left.--He stayed.").tokens.sentence_id.nunique() == 2


def test_only_the_book_of_a_gutenberg_file(corpus):
    corpus.add(CASES / "gutenberg.txt")
    assert sentences(corpus) == [
        "The miller sold the horse and kept the cart.",
        "She hated the mill.",
        "The dog chased a very old cat.",
        "The horse--a grey mare--pulled the cart.",
    ]


def test_text_that_is_joined_on_after_a_gutenberg_licence_is_kept(corpus, tmp_path):
    licence = "You may copy this work.\n\n" * 100 + "Write to Project Gutenberg.\n\n"
    text = f"The mill burned.\n\nEnd of Project Gutenberg's The Mill\n\n{licence * 3}"
    (tmp_path / "two.txt").write_text(text + "The farmer sold a cow.\n\n" * 200)
    corpus.add(tmp_path / "two.txt")
    assert sentences(corpus) == ["The mill burned.", *["The farmer sold a cow."] * 200]


def test_markup_in_a_cell_or_a_text_is_markup(corpus):
    corpus.add(CASES / "entities.csv")
    assert sentences(corpus)[:2] == [
        "We ordered fish & chips.",
        "The waiter didn't bring the sauce.",
    ]
    assert not {"lt", "Lt", "&lt;"} & set(parsed("Acme Ltd &lt;ACME> sold a mill.").tokens.form)


def test_tweets(corpus):
    corpus.add(CASES / "tweets.csv")
    whole = {form for (form,) in rows(corpus, "select form from tokens where pos = 'other'")}
    assert whole == {"RT", "@anna_b", "https://t.co/Zz91", "#deal", "example.com/shop/red-shoes"}
    assert ("laptop", "obj", "buy", 1) in triples_of(corpus)


def test_other_languages_are_left_out_and_listed(new):
    corpus, every = new(), new()
    assert corpus.add(CASES / "mixed-languages.csv").not_english[0] == 2
    assert sentences(corpus) == ["The council approved the budget.", "The mayor thanked the staff."]
    assert len(rows(corpus, "from skipped_records where cause like '%English%'")) == 2
    assert every.add(CASES / "mixed-languages.csv", any_language=True).documents[0] == 3


def test_short_and_doubtful_texts_are_kept(corpus):
    texts = ["Merci beaucoup!", "Jean-Luc Godard, Anna Karina, Jean-Paul Belmondo, Michel Piccoli"]
    texts += ["gr8 pizza lol cant wait 4 tomoz omg soooo good yummy cheesy goodness nom nom"]
    assert corpus.add(texts=texts).documents[0] == 3


def test_the_corpus_decides_whatever_the_order(new):
    texts = ["We wrote vlogs. NASA hired Ann.", "She wrote a vlog. They joined Nasa and NASA."]
    texts += ["He likes the new vlogs of NEW YORK.", "The vlogs praise New York."]
    query = "select form, lemma, pos, count(*) from tokens group by all order by all"
    together = new()
    together.add(texts=texts)
    assert ("vlog", "obj", "write", 2) in triples_of(together)
    for seed in range(2):
        apart = new()
        for text in random.Random(seed).sample(texts, len(texts)):
            apart.add(texts=[text])
        assert triples_of(apart) == triples_of(together)
        assert rows(apart, query) == rows(together, query)


def test_a_lemma_goes_back_when_its_evidence_is_removed(corpus, write):
    corpus.add([write("a.txt", "We wrote vlogs."), evidence := write("b.txt", "I like a vlog.")])
    corpus.remove(evidence)
    assert triples_of(corpus) == {("vlogs", "obj", "write", 1)}


def test_terms(corpus):
    text = "They studied the balance of payments. We bought a heavy duty diesel engine. " * 4
    table = "Net loss 12 cts vs 14 cts\nAvg shrs 1,200 vs 1,300\nOper shr loss 3 cts\n\n" * 4
    corpus.add(CASES / "hyphenated-terms.txt", texts=[text, table])
    wanted = {"balance of payments", "heavy duty diesel engine", "long-term care"}
    found = set(corpus.terms().term)
    assert wanted <= found
    assert not [term for term in found if {"shr", "shrs", "cts"} & set(term.split())]


def test_lines_find_names_phrases_and_modifiers(corpus):
    corpus.add(CASES / "concordance.txt", texts=["We are deeply concerned."])
    assert len(corpus.lines("York")) == 2
    assert len(corpus.lines("rule of law")) == 3
    assert len(corpus.lines("deeply", with_word="concerned")) == 1


def test_lines_show_every_use_of_the_typed_form(corpus, caplog):
    corpus.add(texts=["They found the key. They founded a city. We sell goods. It is good."])
    with caplog.at_level(logging.INFO, "pysem"):
        assert len(corpus.lines("found")) == 2
    assert "find" in caplog.text
    assert "sell" in corpus.lines("goods").to_string()


def test_a_pronoun_is_no_noun_of_the_window_model(corpus):
    corpus.add(texts=["They told us the news. We told someone the story."])
    corpus.build_thesaurus("window", min_freq=1)
    words = {word for (word,) in rows(corpus, "select word from vocabulary")}
    assert "story" in words
    assert not {"us", "u", "someone"} & words


def test_a_narrower_neighbour_is_a_hyponym(corpus):
    corpus.add(texts=["We fed the old dog. We fed the old poodle."])
    corpus.build_thesaurus(min_freq=1)
    assert corpus.similar("dog").wordnet_relation[0] == "hyponym"
    assert corpus.similar("poodle").wordnet_relation[0] == "hypernym"


def test_a_shortened_sketch_says_so(built, caplog):
    with caplog.at_level(logging.INFO, "pysem"):
        short = built.sketch("buy", limit=2)
    assert "-n 0" in caplog.text
    assert len(built.sketch("buy", limit=0)) > len(short)
