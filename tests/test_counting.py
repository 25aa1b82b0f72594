"""A small change counts only what it brings or takes, and gives the counts of a whole recount."""

import logging
import random
import shutil

import pytest

import pysem
from pysem.corpus import counting, pipeline
from tests.helpers import rows, story

PRIVATE = '"pysem/private"'
COUNTS = [
    *("from words", "from triples", "from terms", "from occurrences", "from sentences"),
    f"select * exclude (form_id, word_id) from {PRIVATE}._forms",
    f"select word, pos, freq from {PRIVATE}._words",
    f"select term, sentence_id from {PRIVATE}._mentions",
]
# Each of these decides, or is decided by, another: a name's case, a guessed lemma, a term's count.
SENTENCES = [
    "We like the new zorbles.",
    "The zorble broke.",
    "The red zorbles need a steel frame.",
    "They sold the red zorbles to Flarn Corp.",
    "FLARN CORP bought a steel frame.",
    "We met Flarn at the station.",
    "We met FLARN at the station.",
    "The steel frame rusted.",
    "The rate of interest rose sharply.",
]
TABLE = "noun,relation,predicate,freq\nframe,obj,buy,{}\nbolt,and_or,nut,1\n"


def counts(corpus):
    return [sorted(map(str, rows(corpus, query))) for query in COUNTS]


def steps_run(caplog, work):
    caplog.clear()
    with caplog.at_level(logging.DEBUG, "pysem.sql"):
        work()
    return caplog.text


@pytest.mark.parametrize("seed", range(3))
def test_any_changes_give_the_counts_of_a_recount(new, write, seed):
    rng, corpus, whole = random.Random(seed), new(), new()
    corpus.add(texts=["Dogs bark."])
    for _ in range(9):
        name = rng.choice(["a.txt", "b.txt", "c.txt", "d.txt", "t.csv"])
        text = "\n\n".join(rng.choices(SENTENCES, k=rng.choice([1, 1, 4])))
        path = write(name, TABLE.format(rng.choice([0.5, 2])) if name == "t.csv" else text)
        if rng.random() < 0.3:
            corpus.remove(path)
        else:
            corpus.add(path, dedupe=rng.random() < 0.3)
        shutil.copyfile(corpus.path, whole.path)
        with whole._writing() as db, db.transaction():
            counting.begin(db)
            counting.recount(db)
        assert counts(corpus) == counts(whole)
    assert corpus.check()["faults"].sum() == 0


def test_a_small_change_does_not_count_the_whole_corpus(copy, write, caplog):
    path = write("more.txt", "The teacher ate a quince.")
    for work in (lambda: copy.add(path), lambda: copy.remove(path)):
        steps = steps_run(caplog, work)
        assert "counting/recounted_forms" in steps
        assert "counting/counted_forms" not in steps
        assert "forgetting/model_words" not in steps


def test_many_small_changes_lead_to_a_recount(copy, caplog, monkeypatch):
    monkeypatch.setattr(counting, "_MOST_ROWS", 0)
    texts = [story(seed, 200) for seed in (7, 8, 9)]  # beside 1,215 sentences
    recounts = [
        "counting/counted_forms" in steps_run(caplog, lambda text=text: copy.add(texts=[text]))
        for text in texts
    ]
    assert recounts == [False, False, True]


def test_a_terms_score_follows_the_counts_of_its_words(corpus):
    corpus.add(texts=["We raised the interest rate. " * 4])
    assert rows(corpus, "select term, freq, score from terms") == [("interest rate", 4, 4)]
    corpus.add(texts=["The rate fell. " * 60])
    assert rows(corpus, "select term, freq, score from terms") == [("interest rate", 4, 2)]


def test_small_batches_in_processes_give_the_same_corpus(new, monkeypatch):
    texts = [story(seed, 100) + sentence for seed, sentence in enumerate(SENTENCES)]
    (whole := new()).add(texts=texts)
    monkeypatch.setattr(pipeline, "BATCH_CHARACTERS", 4000)
    monkeypatch.setattr(pipeline, "_LEAST_CHARACTERS", 0)
    monkeypatch.setattr(pipeline, "_LEAST_FOR_PROCESSES", -1)
    monkeypatch.setattr("pysem.corpus.writer._TOKENS_FOR_A_WORKER", 500)
    monkeypatch.setattr("pysem.corpus.writer.ROW_GROUP", 700)
    parts = pysem.open(new().path, threads=2, memory_limit="4GB")
    parts.add(texts=texts)
    assert counts(parts) == counts(whole)
