"""A word's page from the server on OANC, and searches in 100M words."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pysem
from benchmarks.harness import PYSEM, Bench, median, table, timed
from tests.serving import Server, serving

NOUNS = "result island system effect policy protein city value report model".split()
QUERIES = ["spite", "cell", "the", "gene expression", "in spite of", "of the"]


def main(bench: Bench) -> None:
    with serving(pysem.open(bench.built("oanc"))) as server:
        _page(server, "time")
        times = [1000 * _page(server, noun) for noun in NOUNS]
    print(f"\nA noun's page, not seen before: {statistics.median(times):.0f} ms (the median).")

    path = bench.work / "100M.duckdb"  # the section `scale` leaves it
    if not path.exists():
        timed(PYSEM, "add", *bench.grown(20), "--db", path)
    corpus = pysem.open(path)
    table(
        ["query", "lines", "first page and total, s", "count, s"],
        (
            [query, corpus.count(query)]
            + [f"{median(partial(ask, query)):.2f}" for ask in (corpus.lines, corpus.count)]
            for query in QUERIES
        ),
    )
    print(f"\nThe sketch of `decide`: {median(partial(corpus.sketch, 'decide')):.2f} s.")


def _page(server: Server, word: str) -> float:
    """The requests that the front end makes, without the time that a browser takes to draw."""
    started, own = time.perf_counter(), {"word": word, "pos": "noun"}
    server.ask("entries", word=word)
    panels = {
        "senses": {"noun": word},
        "sketch": own | {"limit": 6},
        "lines": own | {"sample": 200, "good": "true", "limit": 4},
        "freq": {"query": word, "pos": "noun", "by": "source", "limit": 10},
        "similar": own | {"limit": 14},
    }
    with ThreadPoolExecutor(len(panels)) as pool:
        assert set(pool.map(lambda name: server.ask(name, **panels[name])[0], panels)) == {200}
    return time.perf_counter() - started
