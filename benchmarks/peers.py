"""Each stage beside its fastest peer, on the same cores."""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

import duckdb
import numpy as np
from scipy.sparse import csr_array, csr_matrix
from sparse_dot_topn import sp_matmul_topn

from benchmarks.harness import PYSEM, Bench, best_of, table, timed
from pysem.compute import Compute
from pysem.models.thesaurus.search import Search
from tests import reference

CORES = Compute().workers
SPACY_SHARE = 8  # spaCy parses one file in this many, and its time is scaled by words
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
    def rival(name: str, folder: Path) -> float:
        threads = {"OMP_NUM_THREADS": "1"} if name == "spacy" else {}
        command = (sys.executable, "-m", "benchmarks.rivals", name, folder, CORES)
        return timed(*command, env=dict(os.environ) | threads).seconds

    add = min(
        timed(PYSEM, "add", bench.oanc, "--db", bench.fresh("peers")).seconds for _ in range(3)
    )
    both = add + timed(PYSEM, "build", "thesaurus", "--db", bench.work / "peers.duckdb").seconds
    with tempfile.TemporaryDirectory() as folder:
        start_up = rival("spacy", Path(folder))
        for number, path in enumerate(sorted(bench.oanc.rglob("*.txt"))[::SPACY_SHARE]):
            shutil.copyfile(path, Path(folder, f"{number}.txt"))
        scale = _words(bench.oanc) / _words(Path(folder))
        spacy = start_up + (rival("spacy", Path(folder)) - start_up) * scale
    return [
        _row("`add`", add, "spaCy `en_core_web_sm`, no NER", spacy),
        _row("`add`, `build thesaurus`", both, "gensim skip-gram", rival("skipgram", bench.oanc)),
        _row("`add`, `build thesaurus`", both, "gensim CBOW", rival("cbow", bench.oanc)),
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
    own = best_of(3, lambda: Search(matrix, masses, Compute()).best(50))
    left, right = csr_matrix(matrix), csr_matrix(matrix.T)
    theirs = best_of(1, lambda: sp_matmul_topn(left, right, top_n=51, sort=True, n_threads=CORES))
    return _row("exact top 50 of `window`", own, "`sparse_dot_topn`", theirs)


def _clark_weir(bench: Bench, built: Path) -> Row:
    path = shutil.copyfile(built, bench.fresh("peers"))
    own = timed(PYSEM, "build", "preferences", "--preset", "clark_weir", "--db", path).seconds
    with duckdb.connect(path, read_only=True) as db:
        wordnet, triples = reference.load(db)
        query = (
            "select relation, predicate, noun, concept, estimate from sense_counts where model = ?"
        )
        stored = db.execute(query, ["clark_weir"]).fetchall()
    started = time.perf_counter()
    counts = {r: reference.estimate(pairs, wordnet).splits[-1] for r, pairs in triples.items()}
    theirs = time.perf_counter() - started
    differing = sum(abs(counts[r][n, c, v] - f) > 1e-4 * max(1, f) for r, v, n, c, f in stored)
    peer = f"plain Python ({differing} of {len(stored):,} counts differ)"
    return _row("`clark_weir`", own, peer, theirs)


def _costs(bench: Bench, built: Path) -> list[Row]:
    text = sum(path.stat().st_size for path in bench.oanc.rglob("*.txt"))
    path = shutil.copyfile(bench.built("sample"), bench.fresh("peers"))
    sizes = []
    for _ in range(10):
        timed(PYSEM, "build", "thesaurus", "--db", path)
        sizes.append(f"{path.stat().st_size / 1e6:.0f}")
    with tempfile.TemporaryDirectory() as empty:
        cold = dict(os.environ, NUMBA_CACHE_DIR=empty)
        first, second = (
            timed(PYSEM, "run", "--sample", "--db", bench.fresh("peers"), env=cold)
            for _ in range(2)
        )
    whole = timed(PYSEM, "run", bench.oanc, "--db", bench.fresh("peers"))
    return [
        ["`run --sample`", f"{second.seconds:.1f} s, {second.gigabytes:.1f} GB"],
        ["compiling, on the first run", f"{first.seconds - second.seconds:.1f} s"],
        ["`run` on OANC", f"{whole.seconds:.1f} s, {whole.gigabytes:.1f} GB"],
        ["file after `run` on OANC", f"{built.stat().st_size / text:.2f} × the text"],
        ["the sample's file at each of ten rebuilds, MB", ", ".join(sizes)],
    ]
