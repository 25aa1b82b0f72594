"""Candidates, their kinds, and what is exported without a review."""

import pandas as pd
import pytest
import rdflib
from rdflib.namespace import SKOS

import pysem
from pysem.exports.acronyms import definitions
from tests.helpers import story
from tests.test_exports import rules

MANUAL = [
    "The server reads the {} at startup. We changed the {} of the server. A new {} is loaded.",
    ("configuration", "config", "colour", "color", "time zone", "timezone", "int4", "int8"),
]


@pytest.fixture(scope="module")
def manual(tmp_path_factory):
    corpus = pysem.open(tmp_path_factory.mktemp("synonyms") / "manual.duckdb")
    texts = [f"{MANUAL[0].format(*[word] * 3)} " * 12 for word in MANUAL[1]]
    texts += ["We use Serializable Snapshot Isolation (SSI). The tour passed the tor. " * 6]
    texts += [story(1).replace("van", "automobile").replace("juice", "zorbel")]
    texts += ["They sold wine and beer. They like wine or beer. " * 40]
    corpus.run(texts=texts, presets=["combined", "blended", "informed"])
    return corpus


@pytest.mark.parametrize(
    ("text", "short", "long"),
    [
        (
            "It uses Serializable Snapshot Isolation (SSI).",
            "ssi",
            "serializable snapshot isolation",
        ),
        ("Each has a transaction ID (XID) too.", "xid", "transaction id"),
        ("We list the most common values (MCVs).", "mcv", "most common value"),
        ("GIN stands for Generalized Inverted Index.", "gin", "generalized inverted index"),
        (
            "See TOAST (The Oversized-Attribute Storage Technique).",
            *("toast", "the oversized-attribute storage technique"),
        ),
        (
            "We used reverse transcription-polymerase chain reaction (RT-PCR).",
            *("rt-pcr", "reverse transcription-polymerase chain reaction"),
        ),
        ("It pumps two barrels per day (bpd).", "bpd", "barrels per day"),
    ],
)
def test_an_acronym_gets_its_whole_long_form(text, short, long):
    assert list(definitions(text)) == [(short, long)]


@pytest.mark.parametrize(
    "text", ["As was shown before (XYZ).", "It is a small sample (see below).", "Use SSL (see it)."]
)
def test_a_bracket_need_not_define_anything(text):
    assert list(definitions(text)) == []


def test_variants_are_found_outright_with_their_evidence(manual):
    sheet = manual.candidates().set_index(["word", "other"])
    kinds = {
        ("color", "colour"): "spelling",
        ("timezone", "time zone"): "spacing",
        ("config", "configuration"): "clipping",
        ("ssi", "serializable snapshot isolation"): "acronym",
        ("car", "automobile"): "wordnet",
    }
    assert sheet["kind"][list(kinds)].to_dict() == kinds
    row = sheet.loc["color", "colour"]
    assert (row["freq"], row["other_freq"]) == (36, 36)
    assert " color " in row["example"] and " colour " in row["other_example"]
    assert sheet["score"].is_monotonic_decreasing


def test_sisters_are_demoted_and_lookalikes_left_out(manual):
    sheet = manual.candidates(threshold=0, limit=0).set_index(["word", "other"])
    assert ("int4", "int8") not in sheet.index
    assert sheet["kind"].get(("tor", "tour")) != "spelling"
    assert sheet["confidence"]["beer", "wine"] < sheet["confidence"]["car", "automobile"] / 3


def test_only_the_sure_kinds_are_exported_without_a_review(manual, tmp_path):
    found = rules(manual, tmp_path / "s.txt")
    assert found["colour"] == ["colour", "color"]
    assert "car" not in found and "config" not in found
    assert "ssi" in found and "ssi" not in rules(manual, tmp_path / "s.txt", acronyms=False)


def test_inflections_include_regular_forms_that_the_corpus_lacks(copy, tmp_path):
    copy.review([{"word": "church", "other": "body", "decision": "accept"}])
    found = rules(copy, tmp_path / "s.txt", accepted_only=True, inflections=True)
    assert found == {"church, churches": ["church", "churches", "body", "bodies"]}


def test_the_candidates_are_the_sheet_and_can_be_reviewed_as_they_are(copy, tmp_path):
    pairs = copy.candidates(threshold=0)
    copy.export("candidates", tmp_path / "c.csv", threshold=0)
    assert list(pd.read_csv(tmp_path / "c.csv")["word"]) == list(pairs["word"])
    pairs.loc[0, "decision"] = "accept"
    copy.review(pairs)
    assert len(rules(copy, tmp_path / "s.txt", accepted_only=True)) == 2


def test_skos_has_broader_links_and_meets_its_integrity_conditions(manual, corpus, tmp_path):
    corpus.path.write_bytes(manual.path.read_bytes())
    corpus.review([{"word": "wine", "other": w, "decision": "accept"} for w in ("Wine", "beer")])
    corpus.export("skos", tmp_path / "t.ttl")
    graph = rdflib.Graph().parse(tmp_path / "t.ttl")
    zorbel = graph.value(predicate=SKOS.prefLabel, object=rdflib.Literal("zorbel", lang="en"))
    assert {above.split(":")[2] for above in graph.objects(zorbel, SKOS.broader)} == {
        *("topic", "wordnet")
    }
    for concept in graph.subjects(rdflib.RDF.type, SKOS.Concept):
        [label] = graph.objects(concept, SKOS.prefLabel)
        assert label not in set(graph.objects(concept, SKOS.altLabel))
        related = {*graph.objects(concept, SKOS.related), *graph.subjects(SKOS.related, concept)}
        assert related.isdisjoint(graph.transitive_objects(concept, SKOS.broader))
