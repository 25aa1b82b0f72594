"""The acronyms that a corpus defines: `body mass index (BMI)` (Schwartz and Hearst 2003)."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pysem.parsing.wordlists import PRONOUNS
from pysem.resources import word_list
from pysem.store.database import Database

_BRACKETED = re.compile(r"([^,;:()\[\]]{3,120}?) ?\( ?([a-z]?[A-Z][A-Za-z0-9-]{1,9}) ?\)")
_AGREEMENT = 2 / 3  # of an acronym's definitions


class Acronym(NamedTuple):
    short: str  # in lower case, as a search index has it
    long: str
    definitions: int
    is_safe: bool  # to export unreviewed


def defined_acronyms(db: Database) -> Iterator[Acronym]:
    """Each acronym with each of its long forms. Spellings and plurals of one form count as one."""
    stop_words = {*word_list("stop_words"), *PRONOUNS}
    found: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for (text,) in db.rows("exports/bracketed").rows:
        for before, short in _BRACKETED.findall(text):
            is_plural = short.endswith("s")
            short = short.removesuffix("s")
            long = long_form(before, short) if sum(map(str.isupper, short)) >= 2 else None
            if long and long.split()[0] not in stop_words:
                long = re.sub(r"(?<=[^si]e|.[^se])s$", "", long) if is_plural else long
                found[short.lower()][re.sub(r"\W|s$", "", long)][long] += 1
    common = db.select("select distinct word from _senses where is_common and tag_count > 0").rows
    words = stop_words | {word for (word,) in common}
    for short, forms in sorted(found.items()):
        total = sum(spellings.total() for spellings in forms.values())
        for spellings in sorted(forms.values(), key=Counter.total, reverse=True):
            count = spellings.total()
            is_clear = len(short) > 2 and short not in words and count >= _AGREEMENT * total
            yield Acronym(short, spellings.most_common(1)[0][0], count, is_clear)


def long_form(before: str, short: str) -> str | None:
    """The shortest end of `before` with the acronym's letters in order, the first an initial."""
    letters = [letter for letter in short.lower() if letter.isalnum()]
    text = " ".join(before.lower().split()[-min(len(letters) + 5, 2 * len(letters)) :])
    at = len(text)
    for number, letter in reversed(list(enumerate(letters))):
        at = text.rfind(letter, 0, at)
        while not number and at > 0 and text[at - 1].isalnum():
            at = text.rfind(letter, 0, at)
        if at < 0:
            return None
    long = text[text.rfind(" ", 0, at) + 1 :].strip("\"'“”‘’ .").replace(" -", "-")
    return long if len(long) > len(short) + 2 and short.lower() not in long.split() else None
