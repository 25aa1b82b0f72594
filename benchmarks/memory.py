"""The peak memory of whole commands, with and without a limit."""

import re

from benchmarks.harness import PYSEM, Bench, Failed, table, timed
from benchmarks.heavy_files import write_heavy_files
from pysem.compute import Compute


def main(bench: Bench) -> None:
    most = [bench.oanc, "--sample", *bench.fields["news"]]
    cases: list[tuple[str, list[object], str | None]] = [
        ("`run --sample`", ["run", "--sample"], None),
        ("`run` on OANC, the sample and Reuters", ["run", *most], None),
        ("`add` on OANC", ["add", bench.oanc], "500MB"),
        ("`add --threads 8` on OANC", ["add", bench.oanc, "--threads", 8], "500MB"),
        ("`add --threads 8` on OANC", ["add", bench.oanc, "--threads", 8], "1GB"),
        ("`run --threads 8` on OANC", ["run", bench.oanc, "--threads", 8], "500MB"),
    ]
    # readers/needs.py was fitted to files of 10 MB with the seed 0.
    heavy = write_heavy_files(bench.work / "heavy", 16, seed=1)
    cases += [(f"`add {path.name}`", ["add", path], "500MB") for path in heavy]
    header = ["command", "limit given", "limit used", "peak, GB", "over the limit used"]
    table(
        header,
        ([name, limit or "none", *_peak(bench, words, limit)] for name, words, limit in cases),
    )


def _peak(bench: Bench, words: list[object], limit: str | None) -> list[str]:
    """A command that is refused runs again with the limit that it names."""
    options = ["--memory-limit", limit] if limit else []
    try:
        peak = timed(PYSEM, *words, *options, "--db", bench.fresh("memory")).gigabytes
    except Failed as error:
        if not (least := re.search(r"at least ([\d.]+[MG]B)", str(error))):
            raise
        return _peak(bench, words, least[1])
    ratio = 1e9 * peak / Compute(memory_limit=limit).memory_bytes
    return [limit or "", f"{peak:.2f}", f"{ratio:.2f}" if limit else ""]
