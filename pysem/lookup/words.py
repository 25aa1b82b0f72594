"""Find the word that the user means, or say why there is none."""

import unicodedata
from collections.abc import Sequence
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
    """The word as typed; or else in another case; or else the lemma of which it is a form."""
    if not isinstance(typed, str):
        raise PysemError(f"a word is one string, not {typed!r}")
    if pos not in (None, *HEADWORD_POS, "adv", "term"):
        raise PysemError(f"--pos is one of {', '.join(HEADWORD_POS)}, not {pos!r}")
    typed = unicodedata.normalize("NFC", " ".join(typed.replace("’", "'").split()))
    typed = typed.encode(errors="replace").decode()

    def matching(condition: str, value: Any) -> list[Word]:
        query = f"from ({among.query}) where {condition} order by freq desc, pos, word"
        rows = [
            r
            for r in db.select(query, *among.parameters, value).rows
            if pos in (None, r[1]) or (pos, r[1]) == ("noun", "term")
        ]
        # A reading that is rare beside the commonest is not worth mentioning.
        return [Word(word, kind) for word, kind, freq in rows if freq >= rows[0][2] / 20]

    if found := matching("word = ?", typed) or matching("lower(word) = ?", typed.lower()):
        if others := [word.pos for word in found[1:] if word.pos in HEADWORD_POS]:
            log.info(f"Showing the {found[0].pos}; for the other, add --pos {others[0]}")
        return found[0]
    known = db.rows("lookup/forms", form=typed.lower()).rows
    lemmas = [word for word, _, _ in known] * (" " not in typed) or _guessed_lemmas(
        db, typed.lower()
    )
    if found := matching("list_contains(?::varchar[], word)", lemmas):
        log.info(f"{typed!r} is an inflection of {found[0].word!r}")
        return found[0]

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


def _guessed_lemmas(db: Database, form: str) -> list[str]:
    """What WordNet's rules make of a form that the corpus does not have."""
    from pysem.wordnet.morphology import RULES

    irregular = db.select("select lemma from _exceptions where form = ?", form).rows
    endings = [rule for pos in ("noun", "verb") for rule in RULES[pos]]
    regular = [form[: -len(end)] + base for end, base in endings if form.endswith(end)]
    return [lemma for (lemma,) in irregular] or regular
