"""Build a preference model: share each noun's count among its senses by what predicates take.

A *split* has a row for each sense of each pair, as steps/preferences/first_split.sql makes it.
"""

from dataclasses import asdict
from typing import Any

from pysem import progress
from pysem.corpus.scope import HeldOut, scope
from pysem.models import registry
from pysem.models.preferences.climbing import ChiSquareClasses, slot_ranges
from pysem.models.preferences.counting import Counts, count_pairs
from pysem.models.preferences.share_classes import ShareClasses
from pysem.models.presets import PreferenceSettings
from pysem.store.database import Database
from pysem.store.session import Relation

# Each finds the class that judges a sense, and says how much a predicate takes that class.
_CLASSES: dict[str, type[ChiSquareClasses | ShareClasses]] = {
    "chi_square": ChiSquareClasses,
    "by_share": ShareClasses,
}


def build_preferences(
    db: Database, name: str, settings: PreferenceSettings, hold_out: HeldOut = None
) -> dict[str, Any]:
    """Within a transaction. Returns the facts of the build."""
    with registry.replacing(db, name, settings.kind, asdict(settings)) as (model_id, facts):
        thesauruses = {model.name: model.id for model in registry.every(db, "thesaurus")}
        thesaurus_id = thesauruses.get(settings.thesaurus or "")
        corpus = scope(db, settings.where, hold_out)
        counts = count_pairs(db, model_id, thesaurus_id, corpus, settings)
        [(left_out,)] = db.rows("preferences/left_out", slots=counts.slots, pairs=counts.pairs).rows
        facts["left_out"] = round(left_out, 4)

        progress.status(f"{name}: finding classes")
        priors = {"priors": counts.priors, "pair_priors": counts.pair_priors}
        split = db.query("preferences/first_split", pairs=counts.pairs, **priors)
        classes = _CLASSES[settings.classes](db, counts, settings)
        split = classes.assign(db.keep([split]))

        facts["iterations"], earlier = 0, []
        for iteration in progress.tracked(name, range(1, settings.iterations + 1), "iterations"):
            factors = classes.factors(split)
            split = db.step("preferences/reestimate", last=split, factors=factors)
            [(change,)] = db.rows("preferences/change", split=split, slots=counts.slots).rows
            db.execute("insert into _iterations values (?, ?, ?)", model_id, iteration, change)
            facts["iterations"] = iteration
            is_last = iteration == settings.iterations or change < (settings.tolerance or 0)
            if not is_last:  # `sense_trace` shows these iterations too
                used = {"groups": classes.groups, "iteration": iteration}
                earlier.append(db.step("preferences/earlier_factors", **used, factors=factors))
                if settings.refind_tops:
                    tops = db.query("preferences/earlier_tops", **used, split=classes.whole(split))
                    db.insert("_earlier_tops", tops)
            if settings.refind_tops:
                split = classes.assign(classes.whole(split))
            if is_last:
                break

        if earlier:
            db.insert("_earlier_factors", db.query("preferences/by_top", factors=db.keep(earlier)))
        progress.status(f"{name}: ranking classes")
        _store(db, counts, classes.whole(split), classes.groups)
        ids = {"model_id": model_id, "thesaurus_id": thesaurus_id}
        db.insert("_consulted_neighbours", db.query("preferences/consulted", **ids))
        if counts.uses:
            chosen = db.query(
                "preferences/token_senses",
                use_senses=counts.uses.senses,
                use_pairs=counts.uses.pairs,
                split=classes.whole(split),
                priors=counts.priors,
                model_id=model_id,
                doubt=settings.doubt,
            )
            db.insert("_token_senses", chosen)
            facts["placed"] = db.value(
                "select count(*) from _placements where model_id = ? and rank = 1", model_id
            )
        facts["pairs"] = db.count(counts.pairs)
    return facts


def _store(db: Database, counts: Counts, split: Relation, groups: Relation) -> None:
    db.insert("_slots", counts.slots)
    db.insert("_nouns", counts.nouns)
    db.insert("_priors", counts.priors)
    db.insert("_pairs", db.query("preferences/stored_pairs", pairs=counts.pairs, split=split))
    tops = db.query("preferences/stored_tops", split=split, groups=groups, priors=counts.priors)
    db.insert("_tops", tops)
    totals = db.step("preferences/class_totals", split=split, closure=counts.closure)
    db.insert("_class_totals", totals)
    for first, last in slot_ranges(db, counts.pairs):
        senses = db.query(
            "preferences/ranked_senses", split=split, slots=counts.slots, first=first, last=last
        )
        known = {"slots": counts.slots, "class_totals": totals, "closure": counts.closure}
        ranked = db.step("preferences/rank", senses=senses, **known)
        best = db.query("preferences/best_classes", ranked=ranked, closure=counts.closure)
        db.insert("_preferences", best)
