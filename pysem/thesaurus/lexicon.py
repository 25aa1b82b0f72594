"""Words as the `window` preset reads them: by a lexicon, with no tagger."""

from pysem.resources import word_list
from pysem.store.arrow import columns_of
from pysem.store.database import Database
from pysem.wordnet.morphology import Morphology


def readings(db: Database, forms: list[str]) -> dict[str, list[str]]:
    """The lemma and part of speech of each lower-case form that can be a content word."""
    lexicon = Morphology.of(
        db.select("select distinct pos, word, 0 from _senses").rows,
        db.select("select pos, form, lemma from _exceptions").rows,
    )
    stop_words = set(word_list("stop_words"))
    found = ((form, _read(form, lexicon)) for form in forms if form not in stop_words)
    return columns_of([(form, *read) for form, read in found if read], "form", "word", "pos")


def _read(form: str, lexicon: Morphology) -> tuple[str, str] | None:
    if form.upper() == form:  # WordNet lists some numbers as nouns
        return None
    for pos in ("noun", "verb", "adj"):
        if form in lexicon.counts[pos]:
            return form, pos
        if bases := lexicon.bases(form, pos):
            return bases[0], pos
    is_unknown = form not in lexicon.counts["adv"] and not lexicon.bases(form, "adv")
    return (form, "noun") if is_unknown and form.isalpha() else None
