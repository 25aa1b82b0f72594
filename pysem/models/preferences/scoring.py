"""How plausible a noun is in a relation to a predicate."""

from collections.abc import Iterator, Sequence

import numpy as np

from pysem.models.registry import Model
from pysem.store.arrow import columns_of
from pysem.store.database import Database
from pysem.store.session import Relation

Question = tuple[str, str, str]  # noun, relation, predicate
_SLOTS_AT_ONCE = 100


def ask(db: Database, model: Model, questions: Sequence[Question]) -> Relation:
    """The questions in the model's terms, each with its place as `row_id`."""
    columns = columns_of(questions, "noun", "relation", "predicate")
    given = db.given({"row_id": np.arange(len(questions)), **columns})
    return db.step("scoring/asked", questions=given, model_id=model.id)


def score(
    db: Database, model: Model, questions: Sequence[Question], method: str | None = None
) -> list[float | None]:
    """One score for each question; None if the model lacks that predicate in that relation.

    The method is `plausibility`, `class_probability` or `resnik`; by default the model's own.
    """
    asked, method = ask(db, model, questions), method or model.settings["scoring"]
    if method == "plausibility":
        found = {row: value for row, value, *_ in db.rows("scoring/plausibility", asked=asked).rows}
    else:
        parts = _by_classes(db, model, asked, method)
        found = {row: value for part in parts for row, value in db.fetch(part).rows}
    modelled = {row for (row,) in db.rows("scoring/modelled", asked=asked).rows}
    # Rounded, so that sums taken in another order make or break no tie.
    return [
        float(f"{found.get(row, 0):.9g}") if row in modelled else None
        for row in range(len(questions))
    ]


def _by_classes(db: Database, model: Model, asked: Relation, method: str) -> Iterator[Relation]:
    """Both methods begin from the even split."""
    from pysem.models.preferences.climbing import Climb

    pairs = db.step("scoring/stored_pairs", asked=asked)
    nouns = db.query("scoring/stored_nouns", model_id=model.id)
    priors = db.step("preferences/priors", nouns=nouns, prior="even")
    none = db.query("preferences/no_pair_priors")
    split = db.step("preferences/first_split", pairs=pairs, priors=priors, pair_priors=none)
    closure = db.step("preferences/closure", priors=priors)
    totals = db.step("preferences/class_totals", split=split, closure=closure)
    own_counts = db.step("scoring/own_counts", split=split)
    if method == "class_probability":
        climb = Climb(db, totals, model.settings["alpha"], model.settings["statistic"])
    for first, last in db.rows("scoring/slot_ranges", asked=asked, size=_SLOTS_AT_ONCE).rows:
        slots = db.step("scoring/asked_slots", asked=asked, first=first, last=last)
        senses = db.query("scoring/senses_of_slots", split=split, slots=slots)
        counts = db.step("preferences/class_counts", senses=senses, closure=closure)
        common = {"asked": asked, "class_counts": counts, "class_totals": totals}
        if method == "resnik":
            yield db.query("scoring/resnik", **common)
            continue
        # Here the climb begins at every concept of the relation, taken by the predicate or not.
        starts = db.query("scoring/every_concept", slots=slots, own_counts=own_counts)
        tops = db.keep(climb.tops(starts, [counts]))
        yield db.query("scoring/class_probability", **common, starts=starts, tops=tops)
