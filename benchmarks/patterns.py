"""Patterns, n-grams and collocates on 10M tokens, beside polars-corpus with them in memory."""

from functools import partial

import polars as pl
import polars_corpus

import pysem
from benchmarks.growing import write_copies
from benchmarks.harness import PYSEM, Bench, medians, table, timed

# Both tools count these alike. Where matches overlap, polars-corpus counts only the first.
PATTERNS = [
    '[lemma="take"]',
    '[word="the"]',
    '[word="un.*able"]',
    '[pos="adv" & word=".*ly"]',
    '[word="in"] [word="spite"] [word="of"]',
    '[word="of"] [word="the"]',
    '[lemma="take"] [lemma="place"]',
    '[lemma="take"] []{0,3} [lemma="account"]',
    '[word="as"] [pos="adv|adj"] [word="as"] [word="possible"]',
    '[pos="adj"] [pos="noun"]',
    '[word="the"] [pos="adj"]+ [pos="noun"]',
    '[pos="adv"] [pos="adj"] [lemma="effect"]',
    '[lemma="be"] [tag="VBN"] [word="by"]',
    '[lemma="increase|decrease"] [word="in"]',
    '[lemma="have"] [pos="adv"]? [word="been"]',
    '[word="not"] [word="only"] []{1,6} [word="but"]',
    '[lemma="depend"] [pos!="adp"]',
    '[word="a"] ([word="few"] | [word="lot"] [word="of"]) [pos="noun"]',
    '[pos="det"] [] [word="cell"]',
    '[word="[0-9]+"] [word="percent"]',
]


def main(bench: Bench) -> None:
    text, path = bench.work / "twice", bench.work / "twice.duckdb"
    if not path.exists():
        write_copies(bench.oanc, text, 2)
        timed(PYSEM, "add", text, "--db", path)
    corpus = pysem.open(path)
    corpus.export("tokens", bench.work / "tokens.parquet")
    tokens = pl.read_parquet(bench.work / "tokens.parquet").sort("sentence_id", "position")
    tokens = tokens.select("lemma", "pos", "tag", word="form", file_id=pl.col("sentence_id"))

    def theirs(pattern: str) -> int:
        return len(polars_corpus.search_cqp(tokens, pattern) or ())

    def ours(pattern: str) -> int:
        return corpus.count(pattern)

    def their_ngrams(size: int) -> int:
        runs = polars_corpus.ngrams(size, pl.col("word").str.to_lowercase()).over("file_id")
        counts = tokens.select(runs.alias("run")).drop_nulls().group_by("run").len()
        return len(counts.top_k(30, by="len"))

    def their_collocates(lemma: str) -> int:
        found = polars_corpus.search_cqp(tokens, f'[lemma="{lemma}"]')
        return len(polars_corpus.collocations(found, "lemma", "logdice").head(30))

    work = {f"`{p}`": (partial(ours, p), partial(theirs, p)) for p in PATTERNS}
    for size in (2, 4):
        work[f"{size}-grams"] = lambda n=size: len(corpus.ngrams(n)), partial(their_ngrams, size)
    for lemma in ("take", "cell"):
        own = partial(corpus.collocates, f'[lemma="{lemma}"]')
        work[f"collocates of `{lemma}`"] = lambda f=own: len(f()), partial(their_collocates, lemma)
    rows = []
    for name, both in work.items():
        counts, times = [run() for run in both], [1000 * own for own in medians(*both)]
        rows.append([name.replace("|", "\\|"), *counts, *map(round, times), times[1] / times[0]])
    print(f"\n{len(tokens):,} tokens")
    table(["work", "count", "theirs", "pysem, ms", "polars-corpus, ms", "ratio"], rows)
