"""Fit the weights of the evidence for synonyms to the pairs in benchmarks/labels, and store them.

python -m benchmarks.synonym_weights DATA
"""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.harness import Bench, arguments
from pysem.exports import candidates
from pysem.file.opening import reading

LABELS = Path(__file__).with_name("labels")
CORPORA = ("pg", "manual", "biomed", "news")
PENALTY = 0.15


def labels(name: str) -> pd.DataFrame:
    return pd.read_csv(LABELS / f"{name}.tsv", sep="\t", keep_default_na=False, quoting=3)


def examples(bench: Bench) -> pd.DataFrame:
    """The labelled and the wanted pairs that are candidates, with their features."""
    parts = []
    for corpus in CORPORA:
        with reading(bench.built(corpus)) as db:
            found = db.arrow(candidates.features(db, candidates.SynonymOptions())).to_pandas()
        parts.append(found.assign(corpus=corpus))
    wanted = labels("wanted_pairs").assign(is_right=1)
    mirrored = wanted.rename(columns={"word": "other", "other": "word"})
    every = pd.concat([wanted, mirrored, labels("synonyms")])
    return every.drop_duplicates(["corpus", "word", "other"]).merge(pd.concat(parts))


def fit(rows: pd.DataFrame) -> pd.Series:
    """Logistic regression, with an intercept for each kind."""
    kinds = pd.DataFrame({kind: rows["kind"] == kind for kind in candidates.KINDS})
    inputs = kinds.join(rows.iloc[:, rows.columns.get_loc("sentence_id") + 1 :]).astype(float)
    x, y = inputs.to_numpy(), rows["is_right"].to_numpy(float)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logits = x @ weights
        total = (np.logaddexp(0, logits) - y * logits).sum() + PENALTY * weights @ weights
        return total, x.T @ (expit(logits) - y) + 2 * PENALTY * weights

    # The labelled pairs were drawn from sheets that had demoted coordinated words already.
    bounds = [(None, -1 if name == "contrasted" else None) for name in inputs]
    found = minimize(loss, np.zeros(x.shape[1]), jac=True, bounds=bounds).x
    return pd.Series(found, inputs.columns.rename("feature"), name="weight").round(2)


if __name__ == "__main__":
    fit(examples(arguments(__doc__)[0])).to_csv(candidates.WEIGHTS)
