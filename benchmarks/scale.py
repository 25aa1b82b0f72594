"""`run` on 10M and 100M words in bounded memory, then look-ups and small changes there."""

import os
import re
import shutil
from pathlib import Path

import pysem
from benchmarks.harness import PYSEM, Bench, medians, process, table, timed
from benchmarks.interfaces import BASELINE, commonest

COPIES = {"10M": 2, "100M": 20}  # of OANC's 5.0M words
PRESETS = ("window", "syntactic", "combined", "clark_weir", "informed")
_LIMIT = ("--memory-limit", "4GB")
_DEBUG = dict(os.environ, PYSEM_DEBUG="1")
_RECALL = """select count(pruned.rank) / count(*) as recall
    from (from neighbours where model = 'combined' and rank <= 10) as exact
    left join (from neighbours where model = 'pruned' and rank <= 10) as pruned
    using (pos, word, neighbour)"""
_SIZES = "select (select count(*) from words) / 1e3, (select count(*) from triples) / 1e6"


def main(bench: Bench) -> None:
    small, large = (_run(bench, name, copies) for name, copies in COPIES.items())
    rows = (
        [key, f"{small[key]:.1f}", f"{large[key]:.1f}", f"{large[key] / small[key]:.1f}"]
        for key in small
    )
    table(["", *COPIES, "ratio"], rows)
    path = bench.work / "100M.duckdb"
    _look_ups(path)
    _pruned(path)
    _small_changes(bench, path)


def _run(bench: Bench, name: str, copies: int) -> dict[str, float]:
    path, presets = bench.fresh(name), [f"--preset={preset}" for preset in PRESETS]
    cost = timed(PYSEM, "run", *bench.grown(copies), *presets, *_LIMIT, "--db", path, env=_DEBUG)
    (bench.work / f"{name}.log").write_text(cost.stderr)
    stages = re.findall(r"^(\w+): .*\(([\d.]+) s\)$", cost.stderr, re.MULTILINE)
    words, triples = pysem.open(path).sql(_SIZES).iloc[0]
    return {f"{stage}, s": float(seconds) for stage, seconds in stages} | {
        "`run`, s": cost.seconds,
        "peak memory, GB": cost.gigabytes,
        "file, GB": path.stat().st_size / 1e9,
        "distinct words, thousands": words,
        "distinct triples, millions": triples,
    }


def _look_ups(path: Path) -> None:
    words = commonest(path)
    noun = words["noun"]
    commands = {
        "prefers": [words["predicate"]],
        "diff": [noun, words["other"]],
        "similar": [noun],
        "lines": [noun],
        "sketch": [noun],
    }
    asked = (process(PYSEM, name, *own, "--db", path) for name, own in commands.items())
    baseline, *times = medians(BASELINE, *asked, runs=7)
    print(f"\n`import duckdb, typer` takes {1000 * baseline:.0f} ms.")
    rows = zip(commands, times, strict=True)
    table(
        ["on the 100M-word file", "whole process, ms", "over that import"],
        ([f"`{name}`", round(1000 * own), f"{own / baseline:.1f}"] for name, own in rows),
    )


def _pruned(path: Path) -> None:
    options = ("--name", "pruned", "--search", "pruned", *_LIMIT, "--db", path)
    cost = timed(PYSEM, "build", "thesaurus", *options, env=_DEBUG)
    [seconds] = re.findall(r"pruned_search: done \(([\d.]+) s\)", cost.stderr)
    corpus = pysem.open(path)
    recall = corpus.sql(_RECALL)["recall"][0]
    corpus.remove(model="pruned")
    print(
        f"\n`combined` with `--search pruned` searches for {seconds} s, in {cost.gigabytes:.1f} GB,"
        f" and has {recall:.3f} of the exact model's top 10."
    )


def _small_changes(bench: Bench, large: Path) -> None:
    """With a news story, which the corpus does not have."""
    stories = (bench.nltk_data / "corpora/reuters/test").iterdir()
    story = min(stories, key=lambda path: (abs(path.stat().st_size - 2000), path.name))
    text = shutil.copyfile(story, bench.work / "story.txt")
    files = (bench.fresh("empty"), large)
    changes = [
        process(PYSEM, name, text, "--db", file) for file in files for name in ("add", "remove")
    ]
    times = medians(*changes, runs=5)
    table(
        ["one story of 2 KB", "empty file, s", "100M words, s", "ratio"],
        (
            [f"`{name}`", f"{empty:.2f}", f"{full:.2f}", f"{full / empty:.1f}"]
            for name, empty, full in zip(("add", "remove"), times[:2], times[2:], strict=True)
        ),
    )
