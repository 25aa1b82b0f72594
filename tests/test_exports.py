import csv
import json

import duckdb
import pandas as pd
import pytest
import rdflib
from rdflib.namespace import SKOS

from pysem import PysemError
from tests.helpers import rows


def rules(corpus, path, **options):
    corpus.export("solr", path, **options)
    sides = (line.split(" => ") for line in path.read_text().splitlines())
    return {left: right.split(", ") for left, right in sides}


@pytest.mark.parametrize("suffix", ["csv", "parquet", "jsonl"])
def test_a_relation_reads_back(built, tmp_path, suffix):
    path = tmp_path / f"it's.{suffix}"
    built.export("triples", path, where="noun = 'bread'")
    read = {"csv": pd.read_csv, "parquet": pd.read_parquet}.get(
        suffix, lambda p: pd.read_json(p, lines=True)
    )
    assert sorted(read(path).itertuples(index=False)) == rows(
        built, "from triples where noun = 'bread' order by all"
    )


def test_text_in_csv_cannot_become_a_formula(corpus, tmp_path):
    corpus.add(texts=["=cmd|calc", "@SUM(A1)", "-5", "+ x"])
    corpus.export("sentences", tmp_path / "s.csv")
    with (tmp_path / "s.csv").open() as file:
        assert [row["text"] for row in csv.DictReader(file)] == [
            "'=cmd|calc",
            "'@SUM(A1)",
            "-5",
            "'+ x",
        ]


def test_an_export_never_replaces_a_database_or_leaves_half_a_file(copy, built, tmp_path):
    (tmp_path / "link.csv").symlink_to(copy.path)
    for target in (copy.path, tmp_path / "link.csv", built.path):
        for what in ("solr", "snapshot"):
            with pytest.raises(PysemError, match="database"):
                copy.export(what, target)
    with pytest.raises(PysemError, match="source of the corpus"):
        copy.export("solr", built.path.parent / "text/early.txt")
    (tmp_path / "old.csv").write_text("kept")
    with pytest.raises(PysemError, match="Conversion"):
        copy.export("sentences", tmp_path / "old.csv", where="text::int > 0")
    assert (tmp_path / "old.csv").read_text() == "kept"
    assert not list(tmp_path.glob("*partial*"))


def test_rules_are_directed_keep_the_word_and_leave_out_antonyms(sample, tmp_path):
    found = rules(sample, tmp_path / "s.txt", threshold=0, limit=10)
    assert found["war"][0] == "war"
    assert "conflict" in found["war"]
    assert "peace" not in found["war"]
    assert rules(sample, tmp_path / "s.txt", threshold=1e9) == {}
    assert (
        "conflicts" in rules(sample, tmp_path / "s.txt", threshold=0, inflections=True)["war, wars"]
    )


def test_decisions_survive_a_rebuild_and_govern_the_exports(copy, tmp_path):
    copy.export("candidates", tmp_path / "pairs.csv", threshold=0)
    pairs = pd.read_csv(tmp_path / "pairs.csv", dtype={"decision": str})
    word, other = pairs.loc[0, ["word", "other"]]
    pairs.loc[0, "decision"] = "Reject"
    copy.review(pairs)
    copy.review([{"word": "car", "other": "automobile", "decision": "accept"}])
    copy.build_thesaurus()
    found = rules(copy, tmp_path / "s.txt", threshold=0)
    assert other not in found.get(word, []) and word not in found.get(other, [])
    assert rules(copy, tmp_path / "s.txt", accepted_only=True) == {"car": ["car", "automobile"]}
    copy.export("elasticsearch", tmp_path / "s.json", accepted_only=True)
    assert json.loads((tmp_path / "s.json").read_text()) == {
        "synonyms_set": [{"synonyms": "car => car, automobile"}]
    }


def test_acronyms_that_the_corpus_defines(built, tmp_path):
    assert rules(built, tmp_path / "s.txt", acronyms=True)["bmi"] == ["bmi", "body mass index"]


def test_rdflib_reads_the_skos(copy, tmp_path):
    copy.review([{"word": "car", "other": 'a "b" <c>', "decision": "accept"}])
    copy.export("skos", tmp_path / "t.ttl", threshold=0)
    graph = rdflib.Graph().parse(tmp_path / "t.ttl")
    car = graph.value(predicate=SKOS.prefLabel, object=rdflib.Literal("car", lang="en"))
    assert str(graph.value(car, SKOS.altLabel)) == 'a "b" <c>'
    assert graph.value(car, SKOS.altLabel) in {
        graph.value(other, SKOS.prefLabel) for other in graph.objects(car, SKOS.related)
    }


def test_nltk_reads_the_information_content(built, tmp_path, monkeypatch):
    import nltk
    from nltk.corpus.reader import WordNetICCorpusReader

    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    built.export("wordnet_ic", tmp_path / "ic.dat")
    counts = WordNetICCorpusReader(str(tmp_path), "ic.dat").ic("ic.dat")["n"]
    [(total,)] = rows(built, "select sum(estimate) from sense_counts where model = 'informed'")
    assert counts[0] == counts[1740] == pytest.approx(total + 82_115)


def test_a_snapshot_stays_open_while_the_original_is_rebuilt(copy, tmp_path):
    path = tmp_path / "snapshot.duckdb"
    copy.export("snapshot", path)
    with duckdb.connect(path, read_only=True) as held:
        copy.build_thesaurus("syntactic", neighbours=1)
        assert held.sql("select max(rank) from neighbours where model = 'syntactic'").fetchall() > [
            (1,)
        ]
        comments = (
            "select table_name, column_name, comment from duckdb_columns() where not"
            " internal order by all"
        )
        assert held.sql(comments).fetchall() == rows(copy, comments)
    copy.export("snapshot", path)
    assert rows(path, "select max(rank) from neighbours where model = 'syntactic'") == [(1,)]


def test_a_sheet_with_unsaved_decisions_is_not_written_over(copy, write):
    sheet = write("pairs.csv", "word,other,decision\ncar,truck,accept\n")
    with pytest.raises(PysemError, match="pysem review"):
        copy.export("candidates", sheet)
    copy.review(sheet)
    copy.export("candidates", sheet)
    assert "car,truck,accept" in sheet.read_text()


def test_a_phrase_is_no_synonym_of_its_part(sample, tmp_path):
    found = rules(sample, tmp_path / "s.txt", threshold=0)
    assert "civil war" not in found["war"]
    assert "war" not in found["civil war"]
