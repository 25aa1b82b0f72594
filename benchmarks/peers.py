"""Each stage beside its fastest peer, on the same cores and with the same number of runs."""

import os
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

import duckdb
import numpy as np
from scipy.sparse import csr_array, csr_matrix
from sparse_dot_topn import sp_matmul_topn

from benchmarks.harness import CORES, PYSEM, Bench, median, medians, process, table, timed
from pysem.compute import Compute
from pysem.models.thesaurus.search import Search
from tests import reference

SPACY_SHARE = 16  # spaCy parses one file in this many, and its time is scaled by words
Row = list[object]


def main(bench: Bench) -> None:
    built = bench.built("oanc")
    rows = [*_from_raw_text(bench), _top_k(built), _clark_weir(bench, built)]
    table(["work", "pysem, s", "peer", "peer, s", "ratio"], rows)
    table(["measure", "value"], _costs(bench, built))


def _row(work: str, own: float, peer: str, theirs: float) -> Row:
    return [work, f"{own:.2f}", peer, f"{theirs:.1f}", f"{theirs / own:.1f}"]


def _words(folder: Path) -> int:
    return sum(len(path.read_bytes().split()) for path in folder.rglob("*.txt"))


def _from_raw_text(bench: Bench) -> list[Row]:
    def own(*words: str) -> None:
        process(PYSEM, *words, bench.oanc, "--db", bench.fresh("peers"))()

    def rival(name: str, folder: Path) -> None:
        threads = {"OMP_NUM_THREADS": "1"} if name == "spacy" else {}
        command = (sys.executable, "-m", "benchmarks.rivals", name, folder, len(CORES))
        timed(*command, env=dict(os.environ) | threads)

    with tempfile.TemporaryDirectory() as line, tempfile.TemporaryDirectory() as share:
        Path(line, "0.txt").write_text("This shows how long it takes to start.")
        for number, path in enumerate(sorted(bench.oanc.rglob("*.txt"))[::SPACY_SHARE]):
            shutil.copyfile(path, Path(share, f"{number}.txt"))
        add, start_up, spacy, both, cbow, skip_gram = medians(
            partial(own, "add"),
            *(partial(rival, "spacy", Path(folder)) for folder in (line, share)),
            partial(own, "run", "--preset=combined"),
            *(partial(rival, name, bench.oanc) for name in ("cbow", "skipgram")),
        )
        spacy = start_up + (spacy - start_up) * _words(bench.oanc) / _words(Path(share))
    return [
        _row("`add`", add, "spaCy `en_core_web_sm`, no NER", spacy),
        _row("raw text to `combined`", both, "gensim CBOW", cbow),
        _row("raw text to `combined`", both, "gensim skip-gram", skip_gram),
    ]


def _top_k(path: Path) -> Row:
    with duckdb.connect(path, read_only=True) as db:
        cells = db.execute(
            """select dense_rank() over (order by word)::int - 1 as row, weight::float as weight,
            dense_rank() over (order by attribute)::int - 1 as col from contexts where
            model = 'window'"""
        ).fetchnumpy()
    matrix = csr_array((cells["weight"], (cells["row"], cells["col"])))
    masses = matrix.sum(axis=1, dtype=np.float64)
    rows = matrix.indptr.astype(np.int64), matrix.indices.astype(np.int32), matrix.data
    left, right = csr_matrix(matrix), csr_matrix(matrix.T)
    own, theirs = medians(
        lambda: Search(rows, masses, Compute()).best(50),
        lambda: sp_matmul_topn(left, right, top_n=51, sort=True, n_threads=len(CORES)),
    )
    return _row("exact top 50 of `window`", own, "`sparse_dot_topn`", theirs)


def _clark_weir(bench: Bench, built: Path) -> Row:
    """One run of each, since the peer takes minutes."""
    path, counts = shutil.copyfile(built, bench.fresh("peers")), {}
    with duckdb.connect(path, read_only=True) as db:
        wordnet, triples = reference.load(db)

    def in_python() -> None:
        for relation, pairs in triples.items():
            counts[relation] = reference.estimate(pairs, wordnet).splits[-1]

    in_sql = process(PYSEM, "build", "preferences", "--preset", "clark_weir", "--db", path)
    own, theirs = medians(in_sql, in_python, runs=1)
    with duckdb.connect(path, read_only=True) as db:
        query = (
            "select relation, predicate, noun, concept, estimate from sense_counts where model = ?"
        )
        stored = db.execute(query, ["clark_weir"]).fetchall()
    differing = sum(abs(counts[r][n, c, v] - f) > 1e-4 * max(1, f) for r, v, n, c, f in stored)
    peer = f"plain Python ({differing} of {len(stored):,} counts differ)"
    return _row("`clark_weir`", own, peer, theirs)


def _costs(bench: Bench, built: Path) -> list[Row]:
    def run(*words: object, **options: dict[str, str]) -> None:
        timed(PYSEM, "run", *words, "--db", bench.fresh("peers"), env=options.get("env"))

    text = sum(path.stat().st_size for path in bench.oanc.rglob("*.txt"))
    with tempfile.TemporaryDirectory() as empty:
        cold = partial(run, "--sample", env=dict(os.environ, NUMBA_CACHE_DIR=empty))
        first, later = median(cold, runs=1), median(cold)
    sizes = []
    for _ in range(10):
        timed(PYSEM, "build", "thesaurus", "--db", path := bench.work / "peers.duckdb")
        sizes.append(path.stat().st_size / 1e6)
    return [
        ["`run --sample`", f"{later:.1f} s"],
        ["compiling, on the first run", f"{first - later:.1f} s"],
        ["file after `run` on OANC", f"{built.stat().st_size / text:.2f} × the text"],
        ["the sample's file over ten rebuilds", f"{min(sizes):.0f} to {max(sizes):.0f} MB"],
    ]
