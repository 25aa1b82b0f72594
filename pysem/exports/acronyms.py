"""The acronyms that a corpus defines, as in `body mass index (BMI)` (Schwartz and Hearst 2003)."""

import re
from collections import Counter, defaultdict

from pysem.store.database import Database

_BRACKETED = re.compile(r"([^,;:()\[\]]{3,120}?) ?\( ?([a-z]?[A-Z][A-Za-z0-9-]{1,9}) ?\)")
_AGREEMENT = 2 / 3  # of an acronym's definitions; with less, it is ambiguous and left out


def defined_acronyms(db: Database) -> dict[str, str]:
    """Each acronym as written, with its long form in lower case."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for (text,) in db.rows("exports/bracketed").rows:
        for before, short in _BRACKETED.findall(text):
            if sum(map(str.isupper, short)) >= 2 and (long := long_form(before, short)):
                found[short][long] += 1
    best = {short: counts.most_common(1)[0] for short, counts in found.items()}
    return {s: long for s, (long, n) in best.items() if n >= _AGREEMENT * found[s].total()}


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
    long = text[text.rfind(" ", 0, at) + 1 :].strip("\"'“”‘’ .")
    return long if len(long) > len(short) + 2 and short.lower() not in long.split() else None
