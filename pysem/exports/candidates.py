"""Find the pairs of words that may stand for each other, and estimate how likely each is."""

import csv
from dataclasses import dataclass

import numpy as np

from pysem.exports.acronyms import Acronym, defined_acronyms
from pysem.models import registry
from pysem.models.vectors import WordVectors
from pysem.parsing.wordlists import BRITISH_SPELLINGS, PRONOUNS
from pysem.resources import DATA, word_list
from pysem.store import arrow
from pysem.store.database import Database
from pysem.store.session import Relation, Rows, union

KINDS = "spacing spelling acronym clipping abbreviation initialism wordnet similar".split()
SAFE_KINDS = KINDS[:3]  # at least nine in ten are right: see docs/results.md
SAFE_CONFIDENCE = 0.85
SHEET_THRESHOLD = 0.05
HALF_SCORE_AT = 30  # uses, as the geometric mean of the two words'
WEIGHTS = DATA / "synonym_weights.csv"
_CONTRASTS = ["and_or", "nmod_than", "nmod_versus", "nmod_vs", "nmod_to", "nmod_instead_of"]


@dataclass(frozen=True)
class SynonymOptions:
    model: str | None = None
    pos: tuple[str, ...] = ("noun",)
    threshold: float | None = None
    limit: int = 3
    words: list[str] | None = None
    accepted_only: bool = False
    inflections: bool = False
    acronyms: bool = True

    @property
    def sheet_threshold(self) -> float:
        return SHEET_THRESHOLD if self.threshold is None else self.threshold


def sheet(db: Database, options: SynonymOptions) -> Rows:
    """The pairs to review, best first."""
    pairs = with_decisions(db, proposed(db, options, options.sheet_threshold), options)
    examples = db.step("synonyms/examples", pairs=pairs)
    return db.rows("synonyms/sheet", candidates=pairs, examples=examples)


def with_decisions(db: Database, pairs: Relation, options: SynonymOptions) -> Relation:
    return db.step("exports/candidates", proposed=pairs, words=options.words)


def proposed(db: Database, options: SynonymOptions, threshold: float | None) -> Relation:
    """In both directions. Without a threshold, only those that need no review."""
    with WEIGHTS.open(encoding="utf-8") as file:
        rows = [(row["feature"], float(row["weight"])) for row in csv.DictReader(file)]
    scored = db.step(
        "synonyms/scored",
        features=features(db, options),
        weights=db.given(arrow.columns_of(rows, "feature", "weight")),
        half_at=HALF_SCORE_AT,
    )
    bars = {"threshold": threshold, "kinds": SAFE_KINDS, "safe": SAFE_CONFIDENCE}
    return db.step("synonyms/proposed", scored=scored, **bars, limit=options.limit)


def features(db: Database, options: SynonymOptions) -> Relation:
    model = registry.use(db, "thesaurus", options.model)
    with_contexts, reader = registry.with_contexts(db, model), registry.with_senses(db)
    words = db.step(
        "synonyms/words",
        pos=list({"noun" if pos == "name" else pos for pos in options.pos}),
        stop_words=sorted({*word_list("stop_words"), *PRONOUNS}),
    )
    senses = db.step("synonyms/senses", words=words, model_id=reader and reader.id)
    lists = db.step("synonyms/lists", model_id=model.id)
    rules = [f"{british}>{american}" for british, american in BRITISH_SPELLINGS]
    found = union(
        db.query("synonyms/variants", words=words, spellings=rules),
        db.query("synonyms/short_forms", words=words),
        _acronyms(db, options.acronyms and not {"noun", "name"}.isdisjoint(options.pos)),
    )
    evidence = {"senses": senses, "lists": lists}
    blended = next((own.id for own in registry.every(db) if own.is_blended), None)
    general = db.query("synonyms/lists", model_id=blended)
    pairs = db.step(
        "synonyms/pairs", words=words, found=found, **evidence, general_lists=general, kinds=KINDS
    )
    return db.step(
        "synonyms/features",
        pairs=pairs,
        **evidence,
        profiles=db.step("synonyms/profiles", pairs=pairs, model_id=with_contexts.id),
        cosines=_cosines(db, pairs),
        contrasts=_CONTRASTS,
    )


def _acronyms(db: Database, is_wanted: bool) -> Relation:
    rows = [Acronym("", "", 0, 0.0, 0), *(defined_acronyms(db) if is_wanted else [])]
    constant = {"pos": ["noun"] * len(rows), "kind": ["acronym"] * len(rows)}
    return db.given(arrow.columns_of(rows, *Acronym._fields) | constant)


def _cosines(db: Database, pairs: Relation) -> Relation:
    vectors = WordVectors(db)
    table = db.arrow(db.query("synonyms/vector_rows", pairs=pairs, vector_words=vectors.words))
    own, other = (vectors.at(np.array(table[name])) for name in ("own_row", "other_row"))
    return db.given(table.append_column("cosine", arrow.array(np.einsum("ij,ij->i", own, other))))
