"""Words as the `window` preset reads them: by a lexicon, with no tagger."""

from collections.abc import Iterable

from pysem.parsing.morphology import Morphology
from pysem.parsing.wordlists import PRONOUNS
from pysem.resources import word_list
from pysem.store.database import Database


def morphology(db: Database) -> Morphology:
    """That of the file's WordNet."""
    return Morphology.of(
        db.select("select distinct pos, word, 0 from _senses").rows,
        db.select("select pos, form, lemma from _exceptions").rows,
    )


def readings(lexicon: Morphology, forms: Iterable[str]) -> list[tuple[str, str, str]]:
    """Each lower-case form that can be a content word, with its word and part of speech."""
    forms = set(forms) - {*word_list("stop_words"), *PRONOUNS}
    return [(form, *read) for form in forms if (read := lexicon.content_word(form))]
