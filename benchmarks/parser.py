"""The accuracy of triples from raw text, against gold trees."""

import subprocess
import sys

from benchmarks.harness import PYSEM, Bench, table, timed


def main(bench: Bench) -> None:
    def scorer(*arguments: object) -> str:
        command = [sys.executable, bench.scorer, *arguments]
        return subprocess.check_output(list(map(str, command)), text=True)

    rows = []
    for gold in sorted(bench.data.glob("*-ud-*.conllu")):
        text = bench.work / "treebank.txt"
        text.write_text(scorer("text", gold), encoding="utf-8")
        for parser in ("builtin", "spacy"):
            db = bench.fresh("treebank")
            timed(PYSEM, "add", text, "--parser", parser, "--db", db)
            scores = [line.split() for line in scorer("score", gold, db).splitlines()]
            rows.append([gold.stem, parser, *(line[-1] for line in scores), *scores[-1][2:5:2]])
    table(
        ["treebank", "parser", "subj", "obj", "amod", "compound", "F1", "precision", "recall"], rows
    )
