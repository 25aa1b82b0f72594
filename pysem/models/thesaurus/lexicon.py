"""Words as the `window` preset reads them: by a lexicon, with no tagger."""

from pysem.parsing.morphology import Morphology
from pysem.parsing.wordlists import PRONOUNS
from pysem.resources import word_list
from pysem.store.arrow import columns_of
from pysem.store.database import Database
from pysem.store.session import Relation


def readings(db: Database, lowered: Relation) -> Relation:
    """The `word` and `pos` of each lower-case `form` that can be a content word."""
    lexicon = Morphology.of(
        db.select("select distinct pos, word, 0 from _senses").rows,
        db.select("select pos, form, lemma from _exceptions").rows,
    )
    forms = {form for _, form, _ in db.fetch(lowered).rows} - {*word_list("stop_words"), *PRONOUNS}
    found = [(form, *read) for form in forms if (read := lexicon.content_word(form))]
    return db.given(columns_of(found, "form", "word", "pos"))
