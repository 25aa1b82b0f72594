"""What the sections share: the corpora, whole-process timing, and tables."""

import argparse
import contextlib
import os
import re
import statistics
import subprocess
import sys
import tarfile
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

PYSEM = str(Path(sys.executable).with_name("pysem"))

CORES = sorted(os.sched_getaffinity(0))
RUNS = 3
DOCS = Path("/usr/share/doc")  # where Debian puts the two manuals
_FOR_FIELDS = [f"--preset={name}" for name in ("combined", "blended", "informed")]


class Failed(Exception):
    pass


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

    def grown(self, copies: int) -> list[Path]:
        """Folders with 5.0M words each."""
        from benchmarks.growing import write_copies

        text = self.work / "grown"
        if not (text / f"{copies - 1:03}").exists():
            write_copies(self.oanc, text, copies)
        return sorted(text.iterdir())[:copies]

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


def timed(*command: object, env: dict[str, str] | None = None, cores: int | None = None) -> Cost:
    """Run a whole process, on so many cores if that is given, and watch its memory."""
    started, peak, errors = time.perf_counter(), 0, None
    process = subprocess.Popen(
        list(map(str, command)),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        env=env,
        preexec_fn=partial(os.sched_setaffinity, 0, CORES[:cores]) if cores else None,
    )
    while errors is None:
        try:
            errors = process.communicate(timeout=0.1)[1]
        except subprocess.TimeoutExpired:
            with contextlib.suppress(OSError, TypeError):  # it has just ended
                peak = max(peak, _peak(process.pid))
    if process.returncode:
        raise Failed(f"{' '.join(map(str, command))} failed:\n{errors}")
    return Cost(time.perf_counter() - started, peak / 1e9, errors)


def _peak(pid: int) -> int:
    """The most resident memory that a process has had so far, with that of its children."""
    own = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return 1024 * int(own[1]) + sum(_peak(int(child)) for child in children)  # type: ignore[index]


def medians(*works: Callable[[], object], runs: int = RUNS) -> list[float]:
    """The seconds that each takes. They take turns, so that a slow spell hits them all."""

    def once(work: Callable[[], object]) -> float:
        started = time.perf_counter()
        work()
        return time.perf_counter() - started

    rounds = [[once(work) for work in works] for _ in range(runs)]
    return [statistics.median(own) for own in zip(*rounds, strict=True)]


def median(work: Callable[[], object], runs: int = RUNS) -> float:
    return medians(work, runs=runs)[0]


def process(*command: object) -> Callable[[], object]:
    return partial(subprocess.run, list(map(str, command)), capture_output=True, check=True)


def table(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    print(f"\n| {' | '.join(header)} |\n|{' --- |' * len(header)}")
    for row in rows:
        cells = (f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)
