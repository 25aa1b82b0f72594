"""`pysem check`: verify what the file has no constraints for."""

from pysem.corpus import scope
from pysem.store import views
from pysem.store.database import Database
from pysem.store.session import Rows

KEYS = {
    "_inputs": "input_id",
    "_copies": "document_id",
    "_reviews": "word, other",
    "_documents": "document_id",
    "_id_rows": "input_id, key",
    "_metadata": "document_id, key",
    "_sentences": "sentence_id",
    "_words": "word, pos",
    "_forms": "form_id",
    "_tokens": "sentence_id, position",
    "_occurrences": "sentence_id, noun_position, relation, predicate_position",
    "_triples": "noun_id, relation, predicate_id",
    "_models": "model",
    "_entries": "model_id, pos, word",
    "_attributes": "attribute_id",
    "_contexts": "entry_id, attribute_id",
    "_neighbours": "entry_id, rank",
    "_judged": "entry_id, gold",
    "_slots": "model_id, relation, predicate",
    "_pairs": "slot_id, noun_id",
    "_priors": "noun_id, concept_id",
    "_tops": "slot_id, sense_id",
    "_preferences": "slot_id, rank",
    "_token_senses": "model_id, sentence_id, position",
    "_placements": "model_id, word, rank",
    "_closure": "concept_id, ancestor_id",
}
# Each column, and the columns that refer to it.
REFERENCES = {
    "_inputs.input_id": "_documents _id_rows _removed",
    "_documents.document_id": "_metadata _sentences _imported _copies _copies.original_id",
    "_sentences.sentence_id": "_tokens _occurrences _links _mentions _repeats _token_senses",
    "_forms.form_id": "_tokens _links.head_form_id _links.dependent_form_id",
    "_labels.label_id": "_tokens",
    "_words.word_id": "_occurrences.noun_id _occurrences.predicate_id _imported.noun_id"
    " _imported.predicate_id _triples.noun_id _triples.predicate_id",
    "_models.model_id": "_entries _attributes _slots _nouns _iterations _results"
    " _consulted_neighbours _placements _placement_evidence",
    "_entries.entry_id": "_contexts _neighbours _neighbours.neighbour_id _vectors _judged"
    " _blended_words _corpus_scores _corpus_scores.other_id _topics _topics.topic_id",
    "_attributes.attribute_id": "_contexts",
    "_golds.gold": "_gold_entries _judged",
    "_slots.slot_id": "_pairs _tops _earlier_factors _preferences",
    "_nouns.noun_id": "_pairs _priors",
    "_priors.sense_id": "_tops _token_senses",
    "_synsets.concept_id": "_senses _closure _priors _tops.top_id _preferences _placements",
}


def check(db: Database) -> Rows:
    """One row for each invariant, with the number of rows that break it."""
    present = {
        name for (name,) in db.select("select table_name from information_schema.tables").rows
    }
    if missing := sorted({*KEYS, *views.view_files()} - present):
        return Rows(["invariant", "faults"], [(f"{name} exists", 1) for name in missing])
    rows = []
    for table, key in KEYS.items():
        query = f"select count(*) from (select {key} from {table} group by all having count(*) > 1)"
        rows.append((f"{table} has one row for each {key}", db.value(query)))
    for target, referrers in REFERENCES.items():
        parent, column = target.split(".")
        for referrer in referrers.split():
            table, _, own = referrer.partition(".")
            source = f"{table}.{own or column}"
            query = f"select count(*) from {table} anti join {parent} on {source} = {target}"
            rows.append((f"{source} resolves in {parent}", db.value(query)))
    whole = scope.counted(db)
    conserved = db.rows("checking/conserved", triple_counts=whole.triples, word_counts=whole.words)
    return Rows(["invariant", "faults"], rows + conserved.rows)
