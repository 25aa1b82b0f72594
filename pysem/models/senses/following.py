"""What the uses of nouns add to a preference model: their senses, and places for unknown words."""

from typing import NamedTuple

from pysem.corpus.scope import Scope
from pysem.models.presets import PreferenceSettings
from pysem.models.senses.choosing import Chooser
from pysem.models.senses.placing import Known, place
from pysem.models.senses.text import Reader
from pysem.store.database import Database
from pysem.store.session import Relation

NEIGHBOURS = 20
_FOR_THE_NETWORK, _FOR_A_WORKER = 150_000_000, 60_000_000  # bytes
_FOR_A_TOKEN, _FOR_A_WORD = 5, 4000  # the evidence for its senses; its profile, and copies of that


class Followed(NamedTuple):
    priors: Relation
    use_senses: Relation
    occurrences: Relation  # those of imported triples too


def follow_corpus(
    db: Database,
    model_id: int,
    thesaurus_id: int | None,
    corpus: Scope,
    settings: PreferenceSettings,
    nouns: Relation,
    priors: Relation,
) -> Followed:
    """From WordNet's `priors`. It stores the placements."""
    need = _memory_needed(db, settings)
    with db.memory.reserving("reading the uses of nouns", need, _FOR_A_WORKER) as compute:
        reader, chooser = Reader(db, corpus), Chooser(db, settings, nouns, priors)
        neighbours = db.step("senses/neighbours", thesaurus_id=thesaurus_id, rank=NEIGHBOURS)
        profiled = db.step(
            "placing/profiled",
            words=corpus.words,
            nouns=nouns,
            priors=priors,
            vector_words=chooser.words.words,
            min_freq=settings.place_from,
        )
        profiles = chooser.read(reader, corpus.mentions, neighbours, profiled, compute)
        known = Known(nouns, chooser.iterate(), db.keep(chooser.use_senses()), neighbours)
        placed = place(db, corpus, settings, chooser, known, profiled, profiles)
        del chooser, profiles
    for table, rows in zip(("_placements", "_placement_evidence"), placed, strict=True):
        db.insert(table, db.query("placing/stored", items=rows, model_id=model_id))
    priors = db.step(
        "placing/priors", priors=known.priors, nouns=nouns, placements=placed.placements
    )
    return Followed(priors, known.use_senses, reader.occurrences)


def _memory_needed(db: Database, settings: PreferenceSettings) -> int:
    tokens = db.value("select coalesce(sum(size), 0) from _sentences")
    frequent = "select count(*) from _words where pos in ('noun', 'name') and freq >= ?"
    words = db.value(frequent, settings.place_from)
    return int(_FOR_THE_NETWORK + _FOR_A_TOKEN * tokens + _FOR_A_WORD * words)
