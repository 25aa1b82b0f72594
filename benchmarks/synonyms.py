"""The sheet of synonyms, also with weights that were fitted to the other corpora alone."""

from collections.abc import Iterator
from unittest.mock import patch

import pandas as pd

import pysem
from benchmarks import synonym_weights
from benchmarks.harness import Bench, table
from pysem.exports import candidates
from pysem.file.opening import reading


def sheets(bench: Bench, is_held_out: bool) -> Iterator[tuple[str, pd.DataFrame]]:
    examples, labels = synonym_weights.examples(bench), synonym_weights.labels("synonyms")
    for corpus in synonym_weights.CORPORA:
        weights = bench.work / "weights.csv"
        synonym_weights.fit(examples[examples["corpus"] != corpus]).to_csv(weights)
        with patch.object(candidates, "WEIGHTS", weights if is_held_out else candidates.WEIGHTS):
            sheet = pysem.open(bench.built(corpus)).candidates()
            with reading(bench.built(corpus)) as db:
                rules = db.fetch(candidates.proposed(db, candidates.SynonymOptions(), None)).rows
        unreviewed = {rule[:2] for rule in rules}
        sheet["is_rule"] = [tuple(pair) in unreviewed for pair in sheet[["word", "other"]].values]
        yield corpus, sheet.merge(labels[labels["corpus"] == corpus], how="left")


def main(bench: Bench) -> None:
    for is_held_out in (True, False):
        print("\n### Each corpus held out" if is_held_out else "\n### The shipped weights")
        _report(bench, is_held_out)


def _report(bench: Bench, is_held_out: bool) -> None:
    wanted, rows, every = synonym_weights.labels("wanted_pairs"), [], []
    for corpus, sheet in sheets(bench, is_held_out):
        listed = set(map(frozenset, sheet[["word", "other"]].values[:1000]))
        own = wanted[wanted["corpus"] == corpus][["word", "other"]].values
        found = sum(frozenset(pair) in listed for pair in own) / len(own)
        marks = sheet["is_right"]
        rows.append([corpus, marks[:100].mean(), marks[:500].mean(), marks[:500].count(), found])
        every.append(sheet.dropna(subset="is_right"))
    table(["corpus", "first 100", "first 500", "of those labelled", "wanted in 1,000"], rows)
    sure = pd.concat(every).query("is_rule").groupby("kind")
    table(["kind", "labelled rules", "right"], ([k, len(g), g["is_right"].mean()] for k, g in sure))
