"""Number the nouns, slots and pairs that a preference model learns from."""

from typing import NamedTuple

from pysem.corpus.scope import Scope
from pysem.errors import TooLittleData
from pysem.models.presets import PreferenceSettings
from pysem.store.database import Database
from pysem.store.session import Relation, union


class Uses(NamedTuple):
    """Each use of a noun, with its likely senses and with the pairs that it counts in."""

    senses: Relation
    pairs: Relation


class Counts(NamedTuple):
    """All but the last are the output of the step of that name in sql/steps/preferences."""

    nouns: Relation
    slots: Relation
    pairs: Relation
    priors: Relation
    pair_priors: Relation
    closure: Relation
    uses: Uses | None


def count_pairs(
    db: Database,
    model_id: int,
    thesaurus_id: int | None,
    corpus: Scope,
    settings: PreferenceSettings,
) -> Counts:
    triples = db.query("preferences/noun_triples", triples=corpus.triples)
    if settings.compounds:
        text = {"occurrences": corpus.occurrences, "mentions": corpus.mentions}
        triples = union(triples, db.query("preferences/compound_triples", **text))
    named = db.step("preferences/named_pairs", triples=triples)
    if not db.count(db.query("preferences/any_known_pair", named_pairs=named)):
        raise TooLittleData(
            "the corpus has no subject, object or adjective with a noun that WordNet knows"
        )
    seen = named
    if settings.context_weight:
        seen = union(named, db.query("preferences/known_nouns", words=corpus.words))
    nouns = db.step("preferences/nouns", seen=seen, model_id=model_id)
    priors = db.step("preferences/priors", nouns=nouns, prior=settings.prior)
    if settings.context_weight:
        from pysem.models.senses.following import follow_corpus

        priors, use_senses, occurrences = follow_corpus(
            db, model_id, thesaurus_id, corpus, settings, nouns, priors
        )

    known = {"named_pairs": named, "nouns": nouns}
    slots = db.step("preferences/slots", **known, priors=priors, model_id=model_id)
    pairs = db.step("preferences/pairs", **known, slots=slots)
    uses, pair_priors = None, db.query("preferences/no_pair_priors")
    if settings.context_weight:
        use_pairs = db.step(
            "preferences/use_pairs", occurrences=occurrences, pairs=pairs, slots=slots, nouns=nouns
        )
        uses = Uses(use_senses, use_pairs)
        pair_priors = db.step("preferences/pair_priors", use_pairs=use_pairs, use_senses=use_senses)
    closure = db.step("preferences/closure", priors=priors)
    return Counts(nouns, slots, pairs, priors, pair_priors, closure, uses)
