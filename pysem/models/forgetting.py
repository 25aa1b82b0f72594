"""Take the words that the corpus no longer has out of its models. Their other counts stay."""

from pysem.corpus.counting import Lost
from pysem.models import registry
from pysem.models.thesaurus import judging, lexicon, topics
from pysem.store.database import Database
from pysem.store.session import Relation, union


def forget_lost_words(db: Database, change: Lost | None = None) -> None:
    """Within a transaction. Without a change to go by, every word of the models is checked."""
    if not (models := registry.every(db)) or change and not change.has_any:
        return
    lost = _lost_words(db, change, any(model.settings.get("lexicon") for model in models))
    _from_thesauruses(db, lost)
    _from_preferences(db, lost)
    if db.count(lost):
        names = db.query("forgetting/under_each_name", lost=lost)
        db.delete(["_consulted_neighbours", "_placements", "_placement_evidence"], "word", names)
        db.delete(["_consulted_neighbours"], "neighbour", names)
        db.delete(["_placement_evidence"], "other", names)


def _lost_words(db: Database, change: Lost | None, reads_forms: bool) -> Relation:
    """A word stays if the corpus has it as a word, as a phrase, or in a lexicon's reading."""
    doubted = change.words if change else db.query("forgetting/model_words")
    forms = [form for (form,) in db.fetch(change.forms).rows] if change and reads_forms else []
    morphology = lexicon.morphology(db) if forms else None
    if morphology:
        read = db.given({"word": [word for _, word, _ in lexicon.readings(morphology, forms)]})
        doubted = union(doubted, read)
    lost = db.step("forgetting/without_words", doubted=doubted)
    if not change:
        lost = db.step("forgetting/without_mentions", words=lost)
    if reads_forms and (words := [word for (word,) in db.fetch(lost).rows]):
        morphology = morphology or lexicon.morphology(db)
        wanted = db.given({"form": morphology.possible_forms(words)})
        forms = [form for (form,) in db.rows("forgetting/present_forms", wanted=wanted).rows]
        kept = db.given({"word": [word for _, word, _ in lexicon.readings(morphology, forms)]})
        db.delete([lost.sql], "word", kept)
    return lost


def _from_thesauruses(db: Database, words: Relation) -> None:
    attributes = db.step("forgetting/lost_attributes", lost=words)
    lost = db.step("forgetting/lost_entries", lost=words)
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
        db.insert(attributes.sql, db.query("forgetting/lost_pieces"))
    # An attribute keeps its weights, so that the scores stay as they were; only its name goes.
    nameless = db.query("forgetting/nameless", attributes=attributes)
    db.update("_attributes", "attribute_id", ["prefix", "word", "suffix"], nameless)


def _from_preferences(db: Database, words: Relation) -> None:
    slots = db.step("forgetting/lost_slots", lost=words)
    nouns = db.step("forgetting/lost_nouns", lost=words)
    senses = db.step("forgetting/senses_of", lost=nouns)
    touched = db.step("forgetting/slots_with", lost=senses)
    db.delete(registry.TABLES["slot_id"], "slot_id", slots)
    db.delete(["_token_senses"], "sense_id", senses)
    db.delete(registry.TABLES["noun_id"], "noun_id", nouns)
    if db.count(slots):
        db.execute(
            "delete from _class_totals where relation_id not in (from _slots select relation_id)"
        )
    if not db.count(senses):
        return
    db.update("_slots", "slot_id", ["freq"], db.step("forgetting/slot_counts", touched=touched))
    lists = db.step("forgetting/supported_preferences", touched=touched)
    db.delete(["_preferences"], "slot_id", touched)
    db.insert("_preferences", lists)
    db.delete(["_class_totals"], "rowid", db.step("forgetting/unsupported_totals", senses=senses))
