"""Fit the settings of `informed` that weigh the evidence for senses and places, one at a time.

    python -m benchmarks.sense_weights DATA

It learns from the two tagged files and from the first three fields. The other three are kept for
the benchmark's section `senses`.
"""

import dataclasses
from collections.abc import Callable
from typing import Any

import numpy as np

import pysem
from benchmarks import senses
from benchmarks.harness import Bench, arguments
from pysem.compute import Compute
from pysem.file.opening import writing
from pysem.models import scheduling
from pysem.models.presets import PRESETS

FOR_SENSES = """context_weight own_weight neighbour_weight compound_weight prior_power prior_uses
    prior_iterations general_share doubt""".split()
FOR_PLACES = ["vote_weight", "vote_floor"]
FACTOR = 1.5  # of each step
LEAST_GAIN = 0.001


def rebuilt(corpus: pysem.Corpus, settings: Any) -> pysem.Corpus:
    with writing(corpus.path, Compute(), False, None) as db:
        scheduling.build(db, "informed", settings)
    return corpus


def descend(settings: Any, names: list[str], loss: Callable[[Any], float]) -> Any:
    best = loss(settings)
    for name in names:
        for factor in (FACTOR, 1 / FACTOR):
            start = settings
            while True:
                value = getattr(settings, name) * factor
                value = round(value) if name == "prior_iterations" else float(f"{value:.2g}")
                tried = dataclasses.replace(settings, **{name: value})
                if (found := loss(tried)) > best - LEAST_GAIN:
                    break
                settings, best = tried, found
            if settings is not start:
                break
        print(f"{name} = {getattr(settings, name)}; the loss is {best:.4f}", flush=True)
    return settings


def main(bench: Bench) -> None:
    tagged = {bench.data / name: pysem.open(bench.fresh(name)) for name in senses.TAGGED}
    for path, corpus in tagged.items():
        corpus.run(path, "informed")
    fields = {name: pysem.open(bench.built(name)) for name in list(bench.fields)[:3]}

    def sense_loss(settings: Any) -> float:
        """Wrong choices, misleading confidence, and shares that are off in a file or a field."""
        total = 0.0
        for path, corpus in tagged.items():
            chosen = senses.choices(rebuilt(corpus, settings), path)
            total += np.mean((chosen["confidence"] - chosen["is_right"]) ** 2 + ~chosen["is_right"])
            figures = corpus.evaluate_senses(path, model="informed").query("method == 'informed'")
            total += figures.query("measure == 'js_divergence'")["value"].sum() * 2
        for name, corpus in fields.items():
            total += np.mean(1 - senses.field_senses(rebuilt(corpus, settings), name)["share"]) / 10
        return total

    settings = descend(PRESETS["informed"], FOR_SENSES, sense_loss)
    hidden = [
        senses.disguise(own, bench.fresh(f"{name} disguised")) for name, own in fields.items()
    ]

    def place_loss(settings: Any) -> float:
        marks = [senses.placed_right(rebuilt(own, settings), kinds) for own, kinds in hidden]
        return 1 - np.concatenate(marks).mean()

    descend(settings, FOR_PLACES, place_loss)


if __name__ == "__main__":
    main(arguments(__doc__)[0])
