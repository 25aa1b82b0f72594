"""Choose a thesaurus's words, and count the attributes that each has."""

from collections.abc import Iterator
from typing import NamedTuple

from pysem.corpus.scope import Scope
from pysem.errors import TooLittleData
from pysem.models.presets import ThesaurusSettings
from pysem.models.thesaurus import lexicon
from pysem.models.thesaurus.word_order import AFTER, BEFORE, NEAR, count_by_word_order
from pysem.store.arrow import columns_of
from pysem.store.database import Database
from pysem.store.session import Relation, union

_SPELLING, _FIRST_RELATION = 3, 4  # the numbers of the labels after those of word order


class Contexts(NamedTuple):
    """An attribute is a text with a label: `war` and `-obj`."""

    headwords: Relation  # entry_id, word_id, word, pos, freq, freq_rank
    counts: Relation  # entry_id, label_id, text_id, freq
    labels: Relation  # label_id, prefix, suffix, factor
    texts: Relation  # text_id, word


def number_headwords(db: Database, candidates: Relation, min_freq: int) -> Relation:
    headwords = db.step("thesaurus/headwords", candidates=candidates, min_freq=min_freq)
    if not db.count(headwords):
        if not db.value("select count(*) from _documents"):
            raise TooLittleData("the corpus is empty: add text with `pysem add`")
        raise TooLittleData(f"no word is seen {min_freq} times: add text, or lower --min-freq")
    return headwords


def count_contexts(db: Database, corpus: Scope, settings: ThesaurusSettings) -> Contexts:
    wanted = {"pos": list(settings.pos), "min_freq": settings.min_freq}
    words = db.step("thesaurus/tagged_words", word_counts=corpus.words, pos=wanted["pos"])
    spellings = db.step("thesaurus/spellings")
    forms, texts = db.query("thesaurus/tagged_forms", spellings=spellings), spellings
    if settings.lexicon:
        forms = texts = _read_by_lexicon(db, corpus)
        words = db.query("thesaurus/lexicon_words", forms=forms, tagged=words, pos=wanted["pos"])
    mentions = db.step(
        "thesaurus/term_mentions",
        mentions=corpus.mentions,
        is_wanted=settings.terms and "noun" in settings.pos,
        min_freq=settings.min_freq,
    )
    terms = db.query(
        "thesaurus/term_words", mentions=mentions, words=words, min_freq=settings.min_freq
    )
    headwords = number_headwords(db, union(words, terms), settings.min_freq)

    triples = corpus.triples
    if "adv" in settings.pos:
        triples = union(triples, db.step("thesaurus/adverb_triples", links=corpus.links))
    labels = db.step(
        "thesaurus/relation_labels",
        triples=triples,
        scheme=settings.relations,
        factors=db.given(
            columns_of([("", 1.0), *settings.relation_factors.items()], "relation", "factor")
        ),
        first_label=_FIRST_RELATION,
    )
    pieces = db.step("thesaurus/pieces", headwords=headwords, is_wanted=bool(settings.spelling))

    def counts() -> Iterator[Relation]:
        term_triples = None
        if settings.window or settings.side_factor:
            known = db.query("thesaurus/form_entries", forms=forms, headwords=headwords)
            places = db.step("thesaurus/term_places", mentions=mentions, headwords=headwords)
            reach = settings.window or 0, bool(settings.side_factor)
            yield from count_by_word_order(db, corpus.tokens, known, places, *reach)
            term_triples = db.query(
                "thesaurus/term_triples", occurrences=corpus.occurrences, term_places=places
            )
        if settings.relations != "none":
            ends = db.query("thesaurus/triple_ends", triples=triples, headwords=headwords)
            ends = union(ends, term_triples) if term_triples else ends
            yield db.query(
                "thesaurus/relation_counts", ends=ends, labels=labels, spellings=spellings
            )
        yield db.query("thesaurus/piece_counts", pieces=pieces, label=_SPELLING)

    own_labels = [
        (NEAR, settings.near_prefix, "", float(settings.near_factor)),
        (AFTER, "after:", "", settings.side_factor),
        (BEFORE, "before:", "", settings.side_factor),
        (_SPELLING, "spelling:", "", 1.0),
    ]
    given = db.given(columns_of(own_labels, "label_id", "prefix", "suffix", "factor"))
    return Contexts(
        headwords,
        db.keep(counts()),
        db.step("thesaurus/labels", every_label=union(given, labels)),
        db.query("thesaurus/texts", spelled=union(texts, pieces)),
    )


def _read_by_lexicon(db: Database, corpus: Scope) -> Relation:
    lowered = db.step("thesaurus/lowered_forms", form_counts=corpus.forms)
    if not db.count(lowered) and db.value("select count(*) from _imported"):
        raise TooLittleData("the preset window needs running text; the corpus has only triples")
    forms = db.arrow(lowered)["form"].unique().to_pylist()
    found = lexicon.readings(lexicon.morphology(db), forms)
    readings = db.given(columns_of(found, "form", "word", "pos"))
    return db.step("thesaurus/lexicon_forms", lowered=lowered, readings=readings)
