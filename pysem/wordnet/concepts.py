"""Find the concept that a user names."""

from pysem.errors import PysemError
from pysem.store.session import Session


def find_concept(db: Session, name: str) -> int:
    """By its name (`beverage.n.01`), or by a noun that has one sense."""
    found = db.rows("query/concept", name=name.strip().lower()).rows
    if not found:
        raise PysemError(f"WordNet has no concept or noun {name!r}; concepts look like food.n.01")
    if len(found) > 1:
        senses = "; ".join(f"{concept} ({label})" for _, concept, label in found[:8])
        raise PysemError(f"{name!r} has {len(found)} senses, so name one: {senses}")
    return int(found[0][0])
