"""The acronyms that a corpus defines, as in `body mass index (BMI)` or `GIN stands for …`.

The matching of letters follows Schwartz and Hearst 2003, with a preference for initials.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from pysem.resources import word_list
from pysem.store.database import Database

_SHORT = r"[A-Za-z][A-Za-z0-9./-]{1,9}"
_SAYS = r"(?:stands? for|is short for|is an? (?:acronym|abbreviation) (?:for|of))"
_QUOTE, _PHRASE = "[\"“”'‘’]?", r"[^,;:()\[\]\"“”]{3,120}"
_SHORT_LAST = re.compile(rf"\( ?{_QUOTE}({_SHORT}){_QUOTE} ?[);,]")
_SHORT_FIRST = re.compile(
    rf"\b({_SHORT}){_QUOTE}(?: ?\( ?|,? (?:which )?{_SAYS} ){_QUOTE}(?=({_PHRASE}))"
)
_LINKS = frozenset("a an and by de for in of on or the to with".split())
_AS_X = ("trans", "cross", "ex")


class Acronym(NamedTuple):
    word: str  # in lower case, as a search index has it
    other: str
    definitions: int
    share: float  # of the acronym's definitions
    sentence_id: int


def defined_acronyms(db: Database) -> Iterator[Acronym]:
    """Each acronym with each of its long forms. Spellings and plurals of one form count as one."""
    found: dict[str, dict[str, list[tuple[str, int]]]] = defaultdict(lambda: defaultdict(list))
    for sentence_id, text in db.rows("synonyms/definitions", pattern=rf"\(|{_SAYS}").rows:
        for short, long in definitions(text):
            found[short][re.sub(r"\W|(?<=ss)es$|(?<!s)s$", "", long)].append((long, sentence_id))
    for short, forms in sorted(found.items()):
        total = sum(map(len, forms.values()))
        for own in forms.values():
            counts = Counter(long for long, _ in own)
            long = min(counts, key=lambda long: (long.endswith("s"), -counts[long]))
            yield Acronym(short, long, len(own), len(own) / total, dict(own)[long])


def definitions(text: str) -> Iterator[tuple[str, str]]:
    """Both forms in lower case, and in the singular."""
    for match in _SHORT_LAST.finditer(text):
        words = re.split(r"[,;:()\[\]]", text[max(0, match.start() - 150) : match.start()])[
            -1
        ].split()
        yield from _defined(match[1], (words[-size:] for size in range(1, len(words) + 1)))
    for short, after in _SHORT_FIRST.findall(text):
        if _capitals(short) >= 2:
            words = after.split()
            yield from _defined(short, (words[:size] for size in range(2, len(words) + 1)), True)


def _defined(
    short: str, phrases: Iterable[list[str]], follows: bool = False
) -> Iterator[tuple[str, str]]:
    """The phrase that fits best, if any does; the shortest of those that fit as well."""
    is_plural = short.endswith("s") and short[-2].isupper()
    short = short[:-1] if is_plural else short
    letters = re.sub(r"\W", "", short.lower())
    if _capitals(short) < 2 and (len(letters) < 3 or short != short.lower()):
        return
    best, long = 0.0, ""
    for words, _ in zip(phrases, range(min(len(letters) + 5, 2 * len(letters))), strict=False):
        phrase = " ".join(words).lower().strip("\"'“”‘’<> .").replace(" -", "-")
        parts = tuple(re.findall(r"[^\W_]+", phrase))
        if not parts or short.lower() in (*phrase.split(), *parts) or len(phrase) <= len(short) + 2:
            continue
        if parts[0] in _LINKS and parts[0] != "the":
            continue
        fit = _fit(letters, parts, True)
        needs_initials = _capitals(short) < 2 or parts[0] in _stop_words()
        least = len(letters) if needs_initials else len(letters) / 2 if follows else 0.4
        # What follows an acronym is mostly all of its long form, so a near tie goes to the longer.
        if fit > best - 0.3 * follows and fit >= least - _slack(parts):
            best, long = fit, phrase
    if long:
        yield short.lower(), re.sub(r"(?<=[^si]e|.[^se])s$", "", long) if is_plural else long


def _slack(parts: tuple[str, ...]) -> float:
    """In `TOAST`, the article has a letter and `Oversized` two."""
    return float(parts[0] == "the" and len(parts) > 3)


def _fit(letters: str, parts: tuple[str, ...], is_first: bool = False) -> float:
    """1 for each word that begins with its letter, and less for each that has none of them."""
    if not parts:
        return -99 if letters else 0
    word, rest = parts[0], parts[1:]
    skipped = 0 if word in _LINKS else -0.3 if word.isdigit() or len(word) == 1 else -1.1
    best = -99 if is_first else skipped + _fit(letters, rest)
    is_initial = letters[:1] == word[0] or (letters[:1] == "x" and word.startswith(_AS_X))
    if is_initial or not is_first:
        inside = iter(word[is_initial:])
        for taken in range(1, len(letters) + 1):
            if not (taken == 1 and is_initial) and letters[taken - 1] not in inside:
                break
            best = max(best, (1 if is_initial else -0.2) + _fit(letters[taken:], rest))
    return best


def _capitals(short: str) -> int:
    return sum(map(str.isupper, short))


@cache
def _stop_words() -> frozenset[str]:
    return frozenset(word_list("stop_words"))
