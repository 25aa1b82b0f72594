"""Find where sentences begin among scanned tokens."""

import re

import numpy as np

from pysem.parsing import wordlists
from pysem.parsing.batch import Array
from pysem.parsing.markers import is_marker
from pysem.parsing.scanner import GLUED, NEW_LINE, NEW_PARAGRAPH, Scanned

MAX_SENTENCE = 250  # tokens; text with no punctuation is cut at this length
_UNWRAPPED = 130  # a paragraph with a line this long was not hard-wrapped

STOP, CLOSER, CAPITAL, NUMBER, ABBREVIATION, OPENER, CONTINUER, BULLET, OPENING, LABEL, SMALL = (
    1 << bit for bit in range(11)
)
PERIOD, LONG, DASH, MARKER = (1 << bit for bit in range(11, 15))
_NARROW = 45  # characters; no one wraps prose this short and leaves out its full stops too
_FLAGS: dict[str, int] = {}
for _flag, _forms in (
    (STOP, [*".!?…", "..", "...", "...."]),
    (PERIOD, "."),
    (DASH, ["--", "---", "—", "–"]),
    (CLOSER, "\"'”’»)]"),
    (OPENING, "\"'“‘«([`"),
    (BULLET, "-*•·▪◦‣–—+"),
    (OPENER, [word.title() for word in wordlists.OPENERS]),
    (CONTINUER, wordlists.CONTINUERS),
    (LABEL, [*wordlists.BEFORE_NUMBERS, *map(str.title, wordlists.BEFORE_NUMBERS)]),
):
    for _form in _forms:
        _FLAGS[_form] = _FLAGS.get(_form, 0) | _flag
_ITEM = re.compile(r"\(?(?:\d{1,2}|[a-z])[.)] ")


def _flags(form: str) -> int:
    first = form[0]
    flags = CAPITAL if first.isupper() else NUMBER if first.isdigit() else 0
    if first.islower():
        flags = SMALL | LONG * (len(form) > 4)
    if form[-1] == "." and first != "." and form[:-1].lower() not in wordlists.TITLES:
        flags |= ABBREVIATION
    return MARKER if is_marker(form) else flags | _FLAGS.get(form, 0)


def sentence_starts(scanned: Scanned, ends: Array) -> Array:
    """The index of each sentence's first token. `ends` is where each token ends in the text."""
    gaps = scanned.gaps
    if not len(gaps):
        return np.zeros(0, np.int64)
    flags = np.fromiter(map(_flags, scanned.forms), np.int16).take(scanned.form_ids)
    begins = gaps >= NEW_PARAGRAPH
    items = _break_lines(scanned, ends, flags, begins)
    _break_at_stops(flags, gaps, items, begins)
    # An emoticon or a link stands for a full stop, if words come before it and a capital after.
    markers = np.flatnonzero(flags[1:-1] & MARKER) + 1
    is_last = (flags[markers + 1] & CAPITAL > 0) & (
        flags[markers - 1] & (SMALL | STOP | MARKER) > 0
    )
    begins[markers[is_last & (flags[markers - 1] & CONTINUER == 0)] + 1] = True
    starts = np.flatnonzero(begins)
    lengths = np.diff(starts, append=len(gaps))
    long = lengths > MAX_SENTENCE
    for start, length in zip(starts[long], lengths[long], strict=True):
        begins[start : start + length : MAX_SENTENCE] = True
    return np.flatnonzero(begins)


def _break_at_stops(flags: Array, gaps: Array, items: Array, begins: Array) -> None:
    flags, gaps = np.append(flags, [0] * 6), np.append(gaps, [NEW_PARAGRAPH] * 6)
    stops = np.flatnonzero(flags & (STOP | ABBREVIATION))
    stops = stops[~np.isin(stops - 1, items)]  # the full stop of "1." in a list
    after = stops + 1
    for _ in range(3):
        after += (flags[after] & CLOSER > 0) & (gaps[after] == GLUED)
    is_dashed = (flags[after] & DASH > 0) & (gaps[after] == GLUED)  # She left.--He stayed.
    after += is_dashed
    following = flags[after + (flags[after] & OPENING > 0)]
    is_full_stop = (flags[stops] & STOP > 0) & ~(
        (flags[stops - 1] & LABEL > 0) & (following & NUMBER > 0)
    )
    # Careless writers begin in lower case too. Among others, a sentence goes on after kg. or Yahoo!
    is_careless = (flags[np.flatnonzero(begins)] & (SMALL | MARKER) > 0)[
        np.cumsum(begins)[stops] - 1
    ]
    is_plain = (after == stops + 1) & (
        is_careless | (flags[stops - 1] & LONG > 0) & (flags[stops] & PERIOD > 0)
    )
    wanted = np.where(is_plain, CAPITAL | NUMBER | SMALL, CAPITAL | NUMBER)
    is_spaced = (gaps[after] != GLUED) | is_dashed | (following & OPENER > 0)
    found = after[is_spaced & (following & np.where(is_full_stop, wanted, OPENER) > 0)]
    begins[found[found < len(begins)]] = True


def _break_lines(scanned: Scanned, ends: Array, flags: Array, begins: Array) -> Array:
    """Tell headings and list items from hard wraps. Returns the first tokens of numbered items."""
    first = np.flatnonzero(scanned.gaps >= NEW_LINE)
    last = np.append(first[1:], len(flags)) - 1
    length = ends[last] - scanned.starts[first]
    opens = scanned.gaps[first] >= NEW_PARAGRAPH
    width = np.maximum.reduceat(length, np.flatnonzero(opens))[np.cumsum(opens) - 1]

    head, tail = flags[first], flags[np.roll(last, 1)]
    # Had the line above been wrapped, this line's first word would not have fitted on it.
    had_room = np.roll(length, 1) + ends[first] - scanned.starts[first] < 0.75 * width
    small = np.add.reduceat((flags & (SMALL | CONTINUER) == SMALL).astype(np.int32), first)
    under_heading = np.roll(opens & (small == 0) & (last > first), 1) & (small > 0)
    stands_alone = had_room | under_heading | (width > _UNWRAPPED) | (head & OPENER > 0)
    goes_on = tail & (CONTINUER | LABEL | OPENING) > 0
    begins[first[stands_alone & ~goes_on & (head & CAPITAL > 0)]] = True

    # A paragraph has a sentence on each line if its lines seldom break off in a phrase, and it is
    # ragged, or else narrow and without any full stop.
    def share(marks: Array) -> Array:
        return np.add.reduceat(marks.astype(np.int32), np.flatnonzero(opens))[np.cumsum(opens) - 1]

    breaks, stops = share(~opens), share(np.add.reduceat(flags & STOP, first) > 0)
    is_ragged = (breaks >= 4) & (share(had_room & ~opens) > 0.5 * breaks)
    is_bare = (breaks >= 2) & (stops == 0) & ((width < _NARROW) | (share(had_room & ~opens) > 1))
    is_listed = (is_ragged | is_bare) & (share(goes_on & ~opens) <= 0.05 * breaks)
    begins[first[is_listed & ~goes_on]] = True

    second = np.minimum(first + 1, len(flags) - 1)
    is_bullet = (head & BULLET > 0) & (scanned.gaps[second] != GLUED)
    is_item = np.zeros(len(first), bool)
    short = np.flatnonzero(ends[first] - scanned.starts[first] <= 2)
    offsets = scanned.starts[first[short]].tolist()
    is_item[short] = [_ITEM.match(scanned.text, offset) is not None for offset in offsets]
    is_marked = is_bullet | is_item
    in_list = opens | had_room | (tail & STOP > 0) | np.roll(is_marked, 1) | np.roll(is_marked, -1)
    begins[first[is_marked & in_list]] = True
    return first[is_item & in_list]
