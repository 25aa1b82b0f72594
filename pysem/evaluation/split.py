"""Draw the items of a pseudo-disambiguation test (Clark and Weir 2002)."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple

import numpy as np

from pysem.errors import TooLittleData
from pysem.store.database import Database

# The paper's verbs had from 500 to 5,000 of its 1.3M pairs; these are the same shares.
MID_FREQUENCY = (500 / 1.3e6, 5000 / 1.3e6)
MOST_HELD_OUT = 0.1  # of the pairs that could be drawn


class Split(NamedTuple):
    held_out: dict[str, Any]
    items: list[tuple[str, str, str]]  # a noun, the verb that took it, and one that never did


def draw(db: Database, count: int, seed: int) -> Split:
    pairs = db.rows("evaluation/objects").rows
    totals: dict[str, float] = defaultdict(float)
    verbs_of: dict[str, set[str]] = defaultdict(set)
    for _, _, noun, verb, freq, _ in pairs:
        totals[verb] += freq
        verbs_of[noun].add(verb)
    low, high = (share * sum(totals.values()) for share in MID_FREQUENCY)
    middle = {verb: freq for verb, freq in totals.items() if low <= freq <= high}
    eligible = [pair for pair in pairs if pair[3] in middle and pair[5]]
    count = min(count, int(MOST_HELD_OUT * len(eligible)))

    rng = np.random.default_rng(seed)
    verbs, weights = list(middle), np.array(list(middle.values()))
    waits = rng.exponential(size=len(eligible)) / [pair[4] for pair in eligible]
    drawn: list[tuple[Any, ...]] = []
    items: list[tuple[str, str, str]] = []
    taken = Counter[str]()
    for pair in (eligible[at] for at in np.argsort(waits)):
        if len(items) == count:
            break
        noun = pair[2]
        chances = weights * [verb not in verbs_of[noun] for verb in verbs]
        # The noun must stay an object of some verb, or no method could know anything of it.
        if chances.any() and taken[noun] + 1 < len(verbs_of[noun]):
            taken[noun] += 1
            drawn.append(pair)
            items.append((noun, pair[3], verbs[rng.choice(len(verbs), p=chances / chances.sum())]))
    if not items:
        raise TooLittleData("the corpus has too few verb-object pairs to hold any out")
    nouns, predicates = ([pair[at] for pair in drawn] for at in (0, 1))
    return Split(
        {"noun_id": nouns, "relation": ["obj"] * len(drawn), "predicate_id": predicates}, items
    )
