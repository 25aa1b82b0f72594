"""Number the nouns, slots and pairs that a preference model learns from."""

from typing import NamedTuple

from pysem.corpus.scope import Scope
from pysem.errors import TooLittleData
from pysem.models.presets import PreferenceSettings
from pysem.store.database import Database
from pysem.store.session import Relation, union


class Counts(NamedTuple):
    """Each is the output of the step of its name in sql/steps/preferences."""

    nouns: Relation
    slots: Relation
    pairs: Relation
    priors: Relation
    closure: Relation


def count_pairs(db: Database, model_id: int, corpus: Scope, settings: PreferenceSettings) -> Counts:
    triples = db.query("preferences/noun_triples", triples=corpus.triples)
    if settings.compounds:
        text = {"occurrences": corpus.occurrences, "mentions": corpus.mentions}
        triples = union(triples, db.query("preferences/compound_triples", **text))
    named = db.step("preferences/named_pairs", triples=triples)
    nouns = db.step("preferences/nouns", named_pairs=named, model_id=model_id)
    priors = db.step("preferences/priors", nouns=nouns, prior=settings.prior)
    if not db.count(priors):
        raise TooLittleData(
            "the corpus has no subject, object or adjective with a noun that WordNet knows"
        )
    known = {"named_pairs": named, "nouns": nouns}
    slots = db.step("preferences/slots", **known, priors=priors, model_id=model_id)
    pairs = db.step("preferences/pairs", **known, slots=slots)
    return Counts(nouns, slots, pairs, priors, db.step("preferences/closure", priors=priors))
