"""Questions about the senses of a noun."""

from typing import NamedTuple

from pysem.errors import PysemError
from pysem.models import registry
from pysem.progress import listing, log, quiet
from pysem.query import words
from pysem.relations import require_relation
from pysem.store.database import Database
from pysem.store.session import Relation, Rows
from pysem.wordnet.concepts import find_concept


class InSense(NamedTuple):
    noun: words.Word
    places: Relation  # `sentence_id` and `position`


def senses(
    db: Database, typed: str, predicate: str | None, relation: str | None, name: str | None
) -> Rows:
    """For a word that WordNet lacks, its places."""
    model = registry.use(db, "preferences", name)
    with quiet():  # of its other parts of speech, which have no senses
        noun = words.find(db, words.nouns_of(db, model), typed).word
    predicate = predicate and words.find(db, words.predicates_of(db, model), predicate).word
    relation = relation and require_relation(relation)
    key = {"model": model.name, "noun": noun}
    slot = {"predicate": predicate, "relation": relation}
    tokens = db.step("query/sense_tokens", **key, **slot)
    found = db.rows(
        "query/senses",
        shares=db.query("query/sense_shares", **key, **slot),
        tokens=tokens,
        collocates=db.query("query/sense_collocates", tokens=tokens),
        examples=db.query("query/sense_examples", tokens=tokens),
        **key,
    )
    is_known = db.value("select count(*) from senses where lower(noun) = ?", noun.lower())
    if found.rows and found.dicts()[0]["evidence"]:
        log.info(
            f"WordNet lacks {'this sense of ' * bool(is_known)}{noun!r}; it is likely to lie under:"
        )
    elif not (found.rows or is_known):
        reason = f"is too rare for {model.name} to place" if model.reads_uses else "has no place"
        raise PysemError(f"{noun!r} is not in WordNet, and {reason}; try `pysem similar`")
    elif not found.rows:
        raise PysemError(
            f"{noun!r} is never seen with {predicate or relation or 'a WordNet sense'}"
        )
    return found


def in_sense(db: Database, typed: str, pos: str | None, sense: str, name: str | None) -> InSense:
    """The uses of a noun in a sense, or in any of its senses at or below a class."""
    model = registry.use(db, "preferences", name)
    if not model.reads_uses or model.is_outdated:
        remedy = "run `pysem run`" if model.is_outdated else "use a model of the preset informed"
        raise PysemError(f"{model.name} has no senses for single uses: {remedy}")
    if pos not in (None, "noun", "name"):
        raise PysemError("only a noun or a name has senses: leave out --pos or --sense")
    noun = words.find(db, words.nouns_of(db, model), typed, pos)
    key = {"model_id": model.id, "noun": noun.word}
    own = db.rows("query/senses_under", **key, concept_id=find_concept(db, sense)).rows
    if not own:
        raise PysemError(f"{noun.word!r} has no senses in WordNet")
    if not (sense_ids := [sense_id for sense_id, _, is_under in own if is_under]):
        has = listing([named for _, named, _ in own], 6)
        raise PysemError(f"{noun.word!r} has no sense under {sense}; it has {has}")
    return InSense(noun, db.query("query/sense_places", sense_ids=sense_ids))
