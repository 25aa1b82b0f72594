"""Fit the seven weights of sql/formulas/plausibility.sql to human ratings, and test them.

    python -m benchmarks.plausibility_weights CORPUS.duckdb sp10k.tsv

The fit is by least squares on the ranks of the ratings. A score's scale is free, so the weights are
scaled to the size of the shipped ones. The held-out figure is from ten folds of the predicates.
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.stats import spearmanr

import pysem
from benchmarks.harness import table
from pysem.file.opening import reading
from pysem.models import registry
from pysem.models.preferences.scoring import ask

PARTS = "pair like_classes like_nouns like_pairs noun_here noun_elsewhere predicate_size".split()
FOLDS = 10


def fit(rows: pd.DataFrame) -> np.ndarray:
    """Each relation has an intercept of its own."""
    columns = pd.concat([rows[PARTS], pd.get_dummies(rows["relation"], dtype=float)], axis=1)
    ranks = rows.groupby("relation")["rating"].rank(pct=True)
    return np.linalg.lstsq(columns.to_numpy(), ranks.to_numpy())[0][: len(PARTS)]


def report(corpus: pysem.Corpus, ratings: Path) -> None:
    rated = pd.read_csv(ratings, sep="\t", keep_default_na=False)
    questions = rated[["noun", "relation", "predicate"]].to_numpy().tolist()
    with reading(corpus.path) as db:
        asked = ask(db, registry.find(db, "preferences", "informed"), questions)
        found = db.rows("scoring/plausibility", asked=asked)
    rows = rated.merge(pd.DataFrame(found.dicts()))
    fold = np.random.default_rng(0).permutation(rows["predicate"].nunique()) % FOLDS
    fold = fold[rows["predicate"].factorize(sort=True)[0]]
    for held in range(FOLDS):
        rows.loc[fold == held, "held_out"] = rows.loc[fold == held, PARTS] @ fit(rows[fold != held])
    shipped, weights = np.linalg.lstsq(rows[PARTS], rows["score"])[0], fit(rows)
    weights *= np.linalg.norm(shipped) / np.linalg.norm(weights)
    table(["weights", *PARTS], [["shipped", *shipped], ["fitted", *weights]])
    table(
        ["relation", "pairs", "shipped weights", "fitted with the predicate held out"],
        (
            [
                relation,
                len(own),
                *(spearmanr(own["rating"], own[c])[0] for c in ("score", "held_out")),
            ]
            for relation, own in rows.groupby("relation")
        ),
    )


if __name__ == "__main__":
    report(pysem.open(sys.argv[1]), Path(sys.argv[2]))
