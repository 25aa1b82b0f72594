"""`run` on 10M and 100M words in bounded memory, and the pruned search."""

import os
import re

import pysem
from benchmarks import interfaces
from benchmarks.growing import write_copies
from benchmarks.harness import PYSEM, Bench, table, timed

COPIES = {"10M": 2, "100M": 20}  # of OANC's 5.0M words
_RECALL = """select count(pruned.rank) / count(*) as recall
    from (from neighbours where model = 'combined' and rank <= 10) as exact
    left join (from neighbours where model = 'pruned' and rank <= 10) as pruned
    using (pos, word, neighbour)"""


def main(bench: Bench) -> None:
    text = bench.work / "grown"
    if not (text / f"{max(COPIES.values()) - 1:03}").exists():
        write_copies(bench.oanc, text, max(COPIES.values()))
    found, debug = [], dict(os.environ, PYSEM_DEBUG="1")
    for name, copies in COPIES.items():
        path, folders = bench.fresh(name), sorted(text.iterdir())[:copies]
        cost = timed(PYSEM, "run", *folders, "--memory-limit", "4GB", "--db", path, env=debug)
        (bench.work / f"{name}.log").write_text(cost.stderr)
        stages = re.findall(r"^(\w+): .*\(([\d.]+) s\)$", cost.stderr, re.MULTILINE)
        corpus = pysem.open(path)
        found.append(
            {f"{stage}, s": float(seconds) for stage, seconds in stages}
            | {
                "`run`, s": cost.seconds,
                "peak memory, GB": cost.gigabytes,
                "file, GB": path.stat().st_size / 1e9,
                "distinct words, thousands": corpus.sql("select count(*) / 1e3 as n from words")[
                    "n"
                ][0],
                "distinct triples, millions": corpus.sql("select count(*) / 1e6 as n from triples")[
                    "n"
                ][0],
            }
        )
    small, large = found
    rows = (
        [key, f"{small[key]:.1f}", f"{large[key]:.1f}", f"{large[key] / small[key]:.1f}"]
        for key in small
    )
    table(["", *COPIES, "ratio"], rows)

    print(f"\n`import duckdb, typer` takes {1000 * interfaces.baseline():.0f} ms.")
    times = interfaces.time_commands(bench, path, interfaces.LOOKUPS)
    table(
        ["on the 100M-word file", "CLI, ms", "Python, ms"],
        ([name, *ms] for name, ms in times.items()),
    )
    options = ("--name", "pruned", "--search", "pruned", "--memory-limit", "4GB", "--db", path)
    cost = timed(PYSEM, "build", "thesaurus", *options, env=debug)
    [seconds] = re.findall(r"pruned_search: done \(([\d.]+) s\)", cost.stderr)
    recall = corpus.sql(_RECALL)["recall"][0]
    print(
        f"\n`combined` with `--search pruned` searches for {seconds} s, in {cost.gigabytes:.1f} GB,"
        f" and has {recall:.3f} of the exact model's top 10."
    )
