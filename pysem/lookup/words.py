"""Find the word that the user means, or say why there is none."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from pysem.errors import PysemError
from pysem.models import Model
from pysem.progress import log
from pysem.settings import HEADWORD_POS
from pysem.store.database import Database


class Word(NamedTuple):
    word: str
    pos: str


class Among(NamedTuple):
    """Where to look: a query for `word, pos, freq`, and what to say of a word that is not there."""

    query: str
    parameters: Sequence[Any]
    lacks: str


def in_corpus(with_terms: bool = False) -> Among:
    terms = " union all select term, 'term', freq from terms" if with_terms else ""
    return Among("select word, pos, freq from words" + terms, [], "but not as that part of speech")


def in_thesaurus(model: Model) -> Among:
    settings = model.settings
    lacks = (
        f"so it is too rare, or of another kind, for {model.name}, which has each"
        f" {'/'.join(settings['pos'])} seen {settings['min_freq']} times"
        " (see `pysem build thesaurus --help`)"
    )
    return Among("select word, pos, freq from _entries where model_id = ?", [model.id], lacks)


def predicates_of(model: Model) -> Among:
    query = """select predicate as word, if(relation = 'amod', 'adj', 'verb') as pos,
        sum(freq) as freq from _slots where model_id = ? group by all"""
    return Among(query, [model.id], f"but {model.name} has no argument of it")


def nouns_of(model: Model) -> Among:
    query = """select noun as word, if(noun = lower(noun), 'noun', 'name') as pos, 1 as freq
        from _nouns where model_id = ?"""
    return Among(query, [model.id], f"but {model.name} has it as no predicate's argument")


def find(db: Database, among: Among, typed: str, pos: str | None = None) -> Word:
    """The word as typed or in lower case; or else the commonest of which it is a form."""
    if not isinstance(typed, str):
        raise PysemError(f"a word is one string, not {typed!r}")
    if pos not in (None, *HEADWORD_POS, "adv", "term"):
        raise PysemError(f"--pos is one of {', '.join(HEADWORD_POS)}, not {pos!r}")
    typed = unicodedata.normalize("NFC", " ".join(typed.replace("’", "'").split()))
    typed = typed.encode(errors="replace").decode()

    def matching(condition: str, *values: Any) -> dict[Word, float]:
        """Commonest first."""
        query = f"from ({among.query}) where {condition} order by freq desc, pos, word"
        return {
            Word(word, kind): freq
            for word, kind, freq in db.select(query, *among.parameters, *values).rows
            if pos in (None, kind) or (pos, kind) == ("noun", "term")
        }

    cases = typed, typed.lower(), typed.capitalize(), typed.upper()
    found = matching("word in (?, ?, ?, ?)", *cases)
    if chosen := next((word for case in cases[:2] for word in found if word.word == case), None):
        _mention_other_readings(chosen, found)
        return chosen
    known = db.rows("lookup/forms", form=typed.lower()).rows
    bases = [word for word, _, _ in known] * (" " not in typed) or _guessed_lemmas(
        db, typed.lower()
    )
    if found := matching("lower(word) = ? or list_contains(?::varchar[], word)", cases[1], bases):
        chosen = next(iter(found))
        if chosen.word.lower() != typed.lower():
            log.info(f"{typed!r} is an inflection of {chosen.word!r}")
        _mention_other_readings(chosen, found)
        return chosen

    if known:
        word, kind, freq = known[0]
        form = "" if word.lower() == typed.lower() else f" is an inflection of {word!r}, which"
        seen = f"{freq:g} time{'s' * (freq != 1)} as {'an' if kind[0] in 'aeiou' else 'a'} {kind}"
        cause = f"{typed!r}{form} is seen {seen}, {among.lacks}"
    elif " " in typed:
        cause = f"{typed!r} is unseen as a term, name or phrasal verb here; try one of its words"
    else:
        cause = f"{typed!r} is unseen: it is not in the corpus"
    near = db.select(
        f"""select word from ({among.query}) where abs(length(word) - length($w)) <= 3
        and jaro_winkler_similarity(lower(word), $w) > 0.8 and word <> $w group by word
        order by damerau_levenshtein(lower(word), $w), max(freq) desc, word limit 4""".replace(
            "$w", f"${len(among.parameters) + 1}"
        ).replace("?", "$1"),
        *among.parameters,
        typed.lower()[:100],
    ).rows
    raise PysemError(cause + (f". Near words: {', '.join(w for (w,) in near)}" if near else ""))


def _mention_other_readings(chosen: Word, found: dict[Word, float]) -> None:
    """A reading that is rare beside the chosen one is not worth it."""
    for other, freq in found.items():
        if other.word != chosen.word and freq > found[chosen]:
            log.info(f"Showing the {chosen.pos}; the {other.pos} {other.word!r} is commoner")
            return
        is_common = other.pos in HEADWORD_POS and freq >= found[chosen] / 20
        if other.word == chosen.word and other != chosen and is_common:
            log.info(f"Showing the {chosen.pos}; for the other, add --pos {other.pos}")
            return


def lemmas(db: Database, forms: Iterable[str], pos: Iterable[str]) -> dict[str, str]:
    """The lemmas of those of the forms that the corpus has only as inflections."""
    return dict(db.rows("lookup/lemmas", forms=sorted(set(forms)), pos=list(pos)).rows)


def with_lemmas(db: Database, listed: list[str], pos: Iterable[str]) -> list[str]:
    """A user's word list in lower case, with the lemmas of its inflected words."""
    forms = [word.lower() for word in listed]
    return [*forms, *lemmas(db, forms, pos).values()]


def _guessed_lemmas(db: Database, form: str) -> list[str]:
    """What WordNet's rules make of a form that the corpus does not have."""
    from pysem.wordnet.morphology import RULES

    irregular = db.select("select lemma from _exceptions where form = ?", form).rows
    endings = [rule for pos in ("noun", "verb") for rule in RULES[pos]]
    regular = [form[: -len(end)] + base for end, base in endings if form.endswith(end)]
    return [lemma for (lemma,) in irregular] or regular
