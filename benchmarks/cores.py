"""Each stage on one core and on two, the share of it that is serial, and what follows from that."""

import os
import re
import statistics

from benchmarks.harness import PYSEM, RUNS, Bench, Cost, table, timed
from pysem.models.presets import PRESETS

MANY_CORES = 16
# The tasks that a cluster takes over. With one worker, waiting for them is the time that they take.
_REMOTE = re.compile(r"([\d.]+) s  waiting for \S+\.(?:extraction|search)$", re.MULTILINE)


def main(bench: Bench) -> None:
    stages: dict[str, list[object]] = {
        "`add`, 20M words": ["add", *bench.grown(4)],
        "`add`": ["add", bench.oanc],
        **{f"`{name}`": ["build", own.kind, "--preset", name] for name, own in PRESETS.items()},
    }
    costs: dict[str, dict[int, list[Cost]]] = {name: {1: [], 2: []} for name in stages}
    debug, path = dict(os.environ, PYSEM_DEBUG="1"), bench.fresh("cores")
    for cores in [1, 2] * RUNS:
        for name, words in stages.items():
            if words[0] == "add":
                bench.fresh("cores")
            costs[name][cores].append(timed(PYSEM, *words, "--db", path, env=debug, cores=cores))
    header = ["stage", "one core, s", "two, s", "gain", "serial share"]
    header += [f"gain on {MANY_CORES} cores (estimate)", "with a cluster too (estimate)"]
    table(header, ([name, *_figures(own)] for name, own in costs.items()))


def _figures(costs: dict[int, list[Cost]]) -> list[str]:
    """By Amdahl's law. The cluster is taken to be so large that its part takes no time."""
    one, two = (statistics.median(cost.seconds for cost in costs[cores]) for cores in (1, 2))
    remote = statistics.median(
        sum(map(float, _REMOTE.findall(cost.stderr))) / cost.seconds for cost in costs[1]
    )
    serial = min(1, max(0, 2 * two / one - 1))
    gains = (1 / (serial + max(0, 1 - serial - sent) / MANY_CORES) for sent in (0, remote))
    measured = [f"{one:.1f}", f"{two:.1f}", f"{one / two:.2f}", f"{serial:.0%}"]
    return [*measured, *(f"{gain:.1f}" for gain in gains)]
