"""What the sections share: the corpora, whole-process timing, and tables."""

import argparse
import contextlib
import subprocess
import sys
import tarfile
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import psutil

PYSEM = str(Path(sys.executable).with_name("pysem"))

DOCS = Path("/usr/share/doc")  # where Debian puts the two manuals
_FOR_FIELDS = [f"--preset={name}" for name in ("combined", "blended", "informed")]


class Cost(NamedTuple):
    seconds: float
    gigabytes: float  # the peak of resident memory, over the process and its children
    stderr: str


@dataclass
class Bench:
    data: Path
    work: Path
    scorer: Path
    nltk_data: Path

    def __post_init__(self) -> None:
        self.work.mkdir(parents=True, exist_ok=True)
        self._built: set[str] = set()

    @cached_property
    def oanc(self) -> Path:
        if not (self.work / "oanc").exists():
            with tarfile.open(self.data / "oanc.tar.xz") as archive:
                archive.extractall(self.work, filter="data")
        return self.work / "oanc"

    @cached_property
    def fields(self) -> dict[str, list[object]]:
        """What `pysem run` is given for each field. Settings are fitted to the first three."""
        corpora, python = self.nltk_data / "corpora", DOCS / "python3-doc/html"
        return {
            "news": [corpora / "reuters/test", corpora / "reuters/training", "--input-format=text"],
            "biomed": [self.oanc / "biomed"],
            "manual": [python / part for part in ("library", "tutorial", "howto", "reference")],
            "pg": sorted(DOCS.glob("postgresql-doc-15/html/*.html")),
            "gov": [self.oanc / "government"],
            "reviews": [corpora / "movie_reviews/pos"],
        }

    def fresh(self, name: str) -> Path:
        path = self.work / f"{name}.duckdb"
        path.unlink(missing_ok=True)
        Path(f"{path}.wal").unlink(missing_ok=True)
        return path

    def built(self, corpus: str) -> Path:
        """The file after `pysem run` on `sample`, `oanc` or a field, made once in each run."""
        if corpus not in self._built:
            given = {"sample": ["--sample"], "oanc": [self.oanc]}.get(corpus)
            given = given or [*self.fields[corpus], *_FOR_FIELDS]
            timed(PYSEM, "run", *given, "--db", self.fresh(corpus))
            self._built.add(corpus)
        return self.work / f"{corpus}.duckdb"


def arguments(description: str, sections: Sequence[str] = ()) -> tuple[Bench, Sequence[str]]:
    """From the command line: where the data is, and which sections to run."""
    options = argparse.ArgumentParser(description=description)
    options.add_argument("data", type=Path, help="the measuring data (see docs/results.md)")
    options.add_argument("--only", action="append", choices=sections, help="run only this section")
    options.add_argument("--work", type=Path, default=Path(".bench"), help="for what it makes")
    options.add_argument("--scorer", type=Path, help="score_triples.py, if not in DATA/../tools")
    options.add_argument("--nltk-data", type=Path, default=Path.home() / "nltk_data")
    args = options.parse_args()
    scorer = args.scorer or args.data / "../tools/score_triples.py"
    places = (args.data, args.work, scorer, args.nltk_data)
    return Bench(*(place.resolve() for place in places)), args.only or sections


def timed(*command: object, env: dict[str, str] | None = None) -> Cost:
    """Run a whole process, and watch its memory."""
    started, peak, errors = time.perf_counter(), 0, None
    process = psutil.Popen(
        list(map(str, command)),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        env=env,
    )
    while errors is None:
        try:
            errors = process.communicate(timeout=0.25)[1]
        except subprocess.TimeoutExpired:
            with contextlib.suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
    if process.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{errors}")
    return Cost(time.perf_counter() - started, peak / 1e9, errors)


def best_of(times: int, work: Callable[[], object]) -> float:
    def once() -> float:
        started = time.perf_counter()
        work()
        return time.perf_counter() - started

    return min(once() for _ in range(times))


def process_time(*command: object, times: int = 5) -> float:
    words = list(map(str, command))
    return best_of(times, lambda: subprocess.run(words, capture_output=True, check=True))


def table(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    print(f"\n| {' | '.join(header)} |\n|{' --- |' * len(header)}")
    for row in rows:
        cells = (f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)
