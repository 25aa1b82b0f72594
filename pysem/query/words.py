"""Find the word that the user means, or say why there is none."""

import unicodedata
from collections.abc import Iterable
from typing import Any, NamedTuple

from pysem.errors import PysemError
from pysem.models.presets import HEADWORD_POS
from pysem.models.registry import Model
from pysem.progress import listing, log
from pysem.store.database import Database
from pysem.store.session import Relation

EVERY_POS = (*HEADWORD_POS, "aux", "pron", "det", "adp", "num", "conj", "part", "punct", "other")


class Word(NamedTuple):
    word: str
    pos: str


class Among(NamedTuple):
    """Where to look: rows of `word, pos, freq`, and what to say of a word that is not there."""

    words: Relation
    lacks: str


def in_corpus(db: Database, with_terms: bool = False) -> Among:
    words = db.query("query/corpus_words", with_terms=with_terms)
    return Among(words, "but not as that part of speech")


def in_thesaurus(db: Database, model: Model) -> Among:
    settings = model.settings
    lacks = (
        f"so it is too rare, or of another kind, for {model.name}, which has each"
        f" {'/'.join(settings['pos'])} seen {settings['min_freq']} times"
        " (see `pysem build thesaurus --help`)"
    )
    if not model.is_current:
        lacks = f"but {model.name} is behind the corpus and does not have it"
    return Among(db.query("query/thesaurus_words", model_id=model.id), lacks)


def predicates_of(db: Database, model: Model) -> Among:
    words = db.query("query/model_predicates", model_id=model.id)
    return Among(words, f"but {model.name} has no argument of it")


def nouns_of(db: Database, model: Model) -> Among:
    words = db.query("query/model_nouns", model_id=model.id)
    return Among(
        words,
        f"but {model.name} has no sense for it: only nouns and names have senses",
    )


def spelling(typed: str) -> str:
    if not isinstance(typed, str):
        raise PysemError(f"a word is one string, not {typed!r}")
    typed = unicodedata.normalize("NFC", " ".join(typed.replace("’", "'").split()))
    return typed.encode(errors="replace").decode()


def find(
    db: Database,
    among: Among,
    typed: str,
    pos: str | None = None,
    shows_forms: bool = False,
    explains: bool = True,
) -> Word:
    """The word as typed or in lower case; or else the commonest of which it is a form.

    It says what else the corpus counts that form as. `shows_forms` is true of a caller that shows
    those uses too. Unless it `explains`, a word that is not there costs no search for near ones.
    """
    typed = spelling(typed)
    chosen = _choose(db, among, typed, pos, explains)
    others = [
        (word, kind, freq)
        for word, kind, freq in db.rows("query/readings", form=typed.lower()).rows
        if word and (word, kind) != chosen and not (pos and kind != pos)
        if not (kind == "name" and " " in word)
    ]
    own = [f"{word!r} ({kind}, {freq:,})" for word, kind, freq in others if word != chosen.word]
    if own:
        also = "Also shown:" if shows_forms else f"Showing the {chosen.pos} {chosen.word!r};"
        log.info(f"{also} {typed!r} is a form of {listing(own)}")
    if kinds := [kind for word, kind, _ in others if word == chosen.word]:
        freq = dict(db.select("select pos, freq from words where word = ?", chosen.word).rows)
        same = listing([f"--pos {kind} ({freq.get(kind, 0):,.0f})" for kind in kinds])
        log.info(f"Showing the {chosen.pos}; for the other uses of {typed!r}, add {same}")
    return chosen


def require_pos(pos: str | None) -> None:
    if pos not in (None, *EVERY_POS, "term"):
        raise PysemError(f"--pos is one of {', '.join(HEADWORD_POS)}, not {pos!r}")


def _choose(db: Database, among: Among, typed: str, pos: str | None, explains: bool) -> Word:
    require_pos(pos)

    def matching(step: str, **values: Any) -> dict[Word, float]:
        """Commonest first."""
        return {
            Word(word, kind): freq
            for word, kind, freq in db.rows(step, among=among.words, **values).rows
            if pos in (None, kind) or (pos, kind) == ("noun", "term")
        }

    cases = typed, typed.lower(), typed.capitalize(), typed.upper()
    found = matching(
        "query/spelled_as", typed=typed, lower=cases[1], capitalised=cases[2], upper=cases[3]
    )
    if chosen := next((word for case in cases[:2] for word in found if word.word == case), None):
        _mention_commoner_case(chosen, found)
        return chosen
    known = [] if " " in typed and not explains else db.rows("query/forms", form=cases[1]).rows
    bases = [word for word, _, _ in known] * (" " not in typed) or _guessed_lemmas(db, cases[1])
    if found := matching("query/forms_of", lower=cases[1], lemmas=bases):
        uses = {Word(w, kind): n for w, kind, n in db.rows("query/readings", form=cases[1]).rows}
        chosen = max(found, key=lambda word: uses.get(word, 0))
        if chosen.word.lower() != typed.lower():
            log.info(f"{typed!r} is an inflection of {chosen.word!r}")
        _mention_commoner_case(chosen, found)
        return chosen

    if not explains:
        raise PysemError(f"{typed!r} is not there")
    if known:
        word, kind, freq = known[0]
        form = "" if word.lower() == typed.lower() else f" is an inflection of {word!r}, which"
        seen = f"{freq:g} time{'s' * (freq != 1)} as {'an' if kind[0] in 'aeiou' else 'a'} {kind}"
        cause = f"{typed!r}{form} is seen {seen}, {among.lacks}"
    elif " " in typed:
        cause = f"{typed!r} is unseen as a term, name or phrasal verb here; try one of its words"
    else:
        cause = f"{typed!r} is unseen: it is not in the corpus"
    near = db.rows("query/near_words", among=among.words, typed=typed.lower()[:100]).rows
    raise PysemError(cause + (f". Near words: {', '.join(w for (w,) in near)}" if near else ""))


def _mention_commoner_case(chosen: Word, found: dict[Word, float]) -> None:
    for other, freq in found.items():
        if other.word != chosen.word and freq > found[chosen]:
            log.info(f"Showing the {chosen.pos}; the {other.pos} {other.word!r} is commoner")
            return


def lemmas(db: Database, forms: Iterable[str], pos: Iterable[str]) -> dict[str, str]:
    """The lemmas of those of the forms that the corpus has only as inflections."""
    return dict(db.rows("query/lemmas", forms=sorted(set(forms)), pos=list(pos)).rows)


def with_lemmas(db: Database, listed: list[str], pos: Iterable[str]) -> list[str]:
    """A user's word list in lower case, with the lemmas of its inflected words."""
    forms = [word.lower() for word in listed]
    return [*forms, *lemmas(db, forms, pos).values()]


def _guessed_lemmas(db: Database, form: str) -> list[str]:
    """What WordNet's rules make of a form that the corpus does not have."""
    from pysem.parsing.morphology import RULES

    irregular = db.select("select lemma from _exceptions where form = ?", form).rows
    endings = [rule for pos in ("noun", "verb") for rule in RULES[pos]]
    regular = [form[: -len(end)] + base for end, base in endings if form.endswith(end)]
    first, _, rest = form.partition(" ")  # a phrasal verb inflects at its beginning
    phrasal = [f"{lemma} {rest}" for lemma in _guessed_lemmas(db, first)] if rest else []
    return [lemma for (lemma,) in irregular] or regular + phrasal
