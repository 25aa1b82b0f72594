"""Build a preference model: share each noun's count among its senses by what predicates take."""

from dataclasses import asdict
from typing import Any

from pysem import models, progress
from pysem.corpus.scope import HeldOut, use_corpus
from pysem.errors import TooLittleData
from pysem.preferences.climbing import find_tops, slot_ranges
from pysem.settings import PreferenceSettings
from pysem.store.database import Database


def build_preferences(
    db: Database, name: str, settings: PreferenceSettings, hold_out: HeldOut = None
) -> dict[str, Any]:
    """Within a transaction. Returns the facts of the build."""
    with models.replacing(db, name, "preferences", asdict(settings)) as (model_id, facts):
        use_corpus(db, settings.where, hold_out)
        facts["left_out"] = round(_count_pairs(db, settings), 4)
        progress.status(f"{name}: finding classes...")
        if settings.preset == "informed":
            _start_from_prior(db)
        else:
            db.run("preferences/first_split")
            _find_tops(db, settings)
        facts["iterations"] = _iterate(db, name, model_id, settings)

        progress.status(f"{name}: ranking classes...")
        db.run("preferences/class_totals")
        db.run("preferences/store", model_id=model_id, iterations=facts["iterations"])
        for first, last in slot_ranges(db):
            db.run("preferences/rank", first=first, last=last)
        for thesaurus in models.every(db, "thesaurus"):
            if thesaurus.name == settings.thesaurus:
                db.run("preferences/kin", model_id=model_id, thesaurus_id=thesaurus.id)
        facts["pairs"] = db.value("select count(*) from pairs")
    return facts


def _count_pairs(db: Database, settings: PreferenceSettings) -> float:
    """Returns the share of the counts whose nouns WordNet lacks."""
    db.run("preferences/triples")
    if settings.preset == "informed":
        db.run("preferences/compounds")
    left_out = db.rows("preferences/pairs").rows[0][0]
    if left_out is None or not db.value("select count(*) from noun_senses"):
        raise TooLittleData(
            "the corpus has no subject, object or adjective with a noun that WordNet knows"
        )
    db.run("preferences/forks")
    return float(left_out)


def _start_from_prior(db: Database) -> None:
    """Take one step from WordNet's prior, and begin again from the prior that this suggests."""
    db.run("preferences/informed_prior")
    db.run("preferences/first_split")
    db.run("preferences/attach_classes")
    db.run("preferences/affinities")
    db.run("preferences/reestimate", iteration=0)
    db.run("preferences/adapt_prior")


def _find_tops(db: Database, settings: PreferenceSettings) -> None:
    assert settings.alpha and settings.statistic
    find_tops(db, settings.alpha, settings.statistic)


def _iterate(db: Database, name: str, model_id: int, settings: PreferenceSettings) -> int:
    factors = "affinities" if settings.preset == "informed" else "associations"
    for iteration in range(1, settings.iterations + 1):
        progress.status(f"{name}: iteration {iteration}...")
        db.run(f"preferences/{factors}")
        [(change,)] = db.rows("preferences/reestimate", iteration=iteration).rows
        db.execute("insert into _iterations values (?, ?, ?)", model_id, iteration, change)
        if settings.refind_tops:
            db.run("preferences/remember_tops", iteration=iteration)
            _find_tops(db, settings)
        if settings.tolerance and change < settings.tolerance:
            return iteration
    return settings.iterations
