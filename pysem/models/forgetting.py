"""Take the words that the corpus no longer has out of its models. Their other counts stay."""

from pysem.models import registry
from pysem.models.thesaurus import judging, lexicon, topics
from pysem.store.database import Database
from pysem.store.session import Relation, stored, union


def forget_lost_words(db: Database) -> None:
    """Within a transaction."""
    if not (models := registry.every(db)):
        return
    known = db.query("forgetting/corpus_words")
    if any(model.settings.get("lexicon") for model in models):
        readings = lexicon.readings(
            db, db.step("thesaurus/lowered_forms", tokens=stored("_tokens"))
        )
        known = union(known, db.query("forgetting/lexicon_words", readings=readings))
    known = db.keep([known])
    _from_thesauruses(db, known)
    _from_preferences(db, known)
    lost = db.query("forgetting/lost_consulted_words", known=known)
    db.delete(["_consulted_neighbours"], "word", lost)
    db.delete(["_consulted_neighbours"], "neighbour", lost)
    lost = db.step("forgetting/lost_placed_words", known=known)
    db.delete(["_placements", "_placement_evidence"], "word", lost)
    db.delete(["_placement_evidence"], "other", lost)


def _from_thesauruses(db: Database, known: Relation) -> None:
    lost = db.step("forgetting/lost_entries", known=known)
    if model_ids := {model_id for _, model_id in db.fetch(lost).rows}:
        db.delete(registry.TABLES["entry_id"], "entry_id", lost)
        db.delete(["_corpus_scores"], "other_id", db.query("forgetting/as_others", lost=lost))
        touched = db.step("forgetting/lists_with", lost=lost)
        lists = db.step("forgetting/closed_up_lists", touched=touched, lost=lost)
        db.delete(["_neighbours"], "entry_id", touched)
        db.insert("_neighbours", lists)
        for model_id in model_ids:
            judging.judge(db, model_id)
            topics.find_topics(db, model_id)
    # An attribute keeps its weights, so that the scores stay as they were; only its name goes.
    db.update(
        "_attributes", "attribute_id", _NAME, db.step("forgetting/lost_attributes", known=known)
    )


_NAME = ("prefix", "word", "suffix")


def _from_preferences(db: Database, known: Relation) -> None:
    slots = db.step("forgetting/lost_slots", known=known)
    nouns = db.step("forgetting/lost_nouns", known=known)
    if not (db.count(slots) or db.count(nouns)):
        return
    touched = db.step("forgetting/slots_with", lost=nouns)
    db.delete(registry.TABLES["slot_id"], "slot_id", slots)
    db.delete(["_token_senses"], "sense_id", db.query("forgetting/senses_of", lost=nouns))
    db.delete(registry.TABLES["noun_id"], "noun_id", nouns)
    db.update("_slots", "slot_id", ["freq"], db.step("forgetting/slot_counts", touched=touched))
    lists = db.step("forgetting/supported_preferences", touched=touched)
    db.delete(["_preferences"], "slot_id", touched)
    db.insert("_preferences", lists)
    db.replace("_class_totals", db.step("forgetting/supported_totals"))
