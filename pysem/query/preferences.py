"""Questions for a preference model."""

from pysem.errors import PysemError
from pysem.models import registry
from pysem.progress import log
from pysem.query import words
from pysem.relations import kind_of, require_relation
from pysem.store.database import Database
from pysem.store.session import Rows
from pysem.wordnet.concepts import find_concept

TRACED_CLASSES = 3


def prefers(
    db: Database, typed: str, relation: str | None, name: str | None, limit: int, groups: int = 1
) -> Rows:
    """Without a relation: the objects if there are many, and otherwise the commonest relation."""
    model, predicate, slots = _slots(db, typed, relation, name)
    relations, ids = list(slots), list(slots.values())[: 1 if groups == 1 else None]
    key = {"model": model.name, "predicate": predicate, "relations": relations}
    found = db.rows(
        "query/prefers", **key, first=min(ids), last=max(ids), limit=limit, groups=groups
    )
    if not found.rows:
        log.info(
            f"{predicate!r} takes no class as {relations[0]} more often than chance would have"
        )
    elif len(relations) > groups and not relation:
        log.info(f"Other relations (--relation): {', '.join(relations[groups : groups + 8])}")
    return found


def trace(
    db: Database, typed: str, relation: str | None, name: str | None, concept: str | None
) -> Rows:
    """A class's count at each iteration; without one, those of the first preferred classes."""
    model, predicate, (relation, *_) = _slots(db, typed, relation, name)
    key = {"model": model.name, "relation": relation, "predicate": predicate}
    if concept:
        query = "select concept from _synsets where concept_id = ?"
        concepts = [db.value(query, find_concept(db, concept))]
    else:
        concepts = [row[2] for row in prefers(db, predicate, relation, name, TRACED_CLASSES).rows]
    found = db.rows("query/trace", **key, concepts=concepts or [""])
    if concept and not found.rows:
        raise PysemError(f"no {relation} of {predicate!r} has a sense under {concepts[0]}")
    return found


def _slots(
    db: Database, typed: str, relation: str | None, name: str | None
) -> tuple[registry.Model, str, dict[str, int]]:
    """With the number of the slot of each relation."""
    model = registry.use(db, "preferences", name)
    relation = relation and require_relation(relation)
    pos = kind_of(relation).predicate_pos if relation else None

    def relations_of(predicate: str) -> dict[str, int]:
        return dict(db.rows("query/relations_of", model_id=model.id, predicate=predicate).rows)

    predicate = typed
    if not (relations := relations_of(predicate)):
        among = words.predicates_of(db, model)
        predicate = words.find(db, among, typed, pos if pos != "noun" else None).word
        relations = relations_of(predicate)
    if relation and relation not in relations:
        raise PysemError(f"{predicate!r} has no {relation}; it has {', '.join([*relations][:8])}")
    return model, predicate, {relation: relations[relation]} if relation else relations
