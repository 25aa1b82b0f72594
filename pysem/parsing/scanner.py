"""The compiled tokeniser: one pass over code points that also numbers the distinct forms."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from pysem.parsing import wordlists
from pysem.parsing.batch import Array
from pysem.simd import compiled

# Kinds of character. Those from DIGIT up make words.
UNSEEN, SPACE, LINE_END, TEXT_END, SYMBOL, DIGIT, LOWER, UPPER = range(8)
# What stands before a token.
GLUED, BLANK, NEW_LINE, NEW_PARAGRAPH, NEW_TEXT = range(5)

KIND = np.zeros(0x110000, np.uint8)
PLAIN = np.zeros(0x110000, np.uint32)  # lower case, with plain quotes and hyphens
_LOOK_ALIKES = {
    **dict.fromkeys("‘’‚‛ʼ´`′", "'"),
    **dict.fromkeys("“”„‟«»″", '"'),
    **dict.fromkeys("‐‑‒–−", "-"),
}
_PRIME = 1099511628211
_PADDING = "\0" * 5  # lets the scanner look ahead without checking for the end
DOT, COMMA, COLON, SLASH, HYPHEN, APOSTROPHE, AT, UNDERSCORE, AMPERSAND = map(ord, ".,:/-'@_&")
_VISIBLE = re.compile(r"[^\s\x00-\x1f\x7f-\x9f]")
_LABELS = tuple(map(ord, "abcdeikx"))  # the letters that most often name a kind of thing
_N, _T, HASH, PLUS, EN_DASH, LESS, THREE = map(ord, "nt#+–<3")
_EYES, _MOUTHS = tuple(map(ord, ":;=")), tuple(map(ord, ")(dpos/\\|*3"))
_BRACKETS = tuple(map(ord, "()"))


class Scanned(NamedTuple):
    text: str  # the input, each run of white space made one space
    forms: list[str]  # distinct
    form_ids: Array
    starts: Array
    gaps: Array
    texts_begun: Array  # the indexes of the texts that have any token


def code_points(text: str) -> Array:
    """The text as an array, with `KIND` and `PLAIN` filled in for its characters."""
    points = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
    for point in set(points[points > 127].tolist()):
        _classify(point)
    return points


def _classify(point: int) -> None:
    character = _LOOK_ALIKES.get(chr(point), chr(point))
    category = unicodedata.category(character)
    PLAIN[point] = ord(character.lower()[0])
    if point == 0:
        KIND[point] = TEXT_END
    elif character in "\n\x85\u2028\u2029":
        KIND[point] = LINE_END
    elif character.isspace() or category == "Cc":
        KIND[point] = SPACE
    elif category[0] in "LM":
        KIND[point] = UPPER if character.isupper() else LOWER
    else:
        KIND[point] = DIGIT if category == "Nd" or "₀" <= character <= "₉" else SYMBOL


for _point in range(128):
    _classify(_point)


def _hashes(words: Iterable[str]) -> Array:
    values = []
    for word in words:
        value = 0
        for character in word:
            value = (value + ord(character)) * _PRIME % 2**64
        values.append(value)
    return np.array(values, np.uint64).view(np.int64)


_FUSED = sorted(wordlists.FUSED)
_LISTS = (
    _hashes(wordlists.ABBREVIATIONS),
    _hashes(wordlists.LETTERED),
    _hashes(wordlists.CLITICS),
    _hashes(wordlists.URLS),
    _hashes(wordlists.DOMAINS),
    _hashes(word.replace("|", "") for word in _FUSED),
    np.array([word.index("|") for word in _FUSED]),
)


def scan(texts: list[str]) -> Scanned:
    """Tokenise texts that hold no NUL."""
    points = code_points("\0" + "\0".join(texts) + _PADDING)
    size = len(points)
    out = np.empty(size, np.uint32)
    form_ids, starts, firsts, lengths = (np.empty(size, np.int32) for _ in range(4))
    gaps, hashes = np.empty(size, np.uint8), np.empty(size, np.int64)
    slots = np.zeros(1 << min(size, max(size // 8, 1 << 18)).bit_length() + 1, np.int32)
    n, form_count, written = _scan(
        points, KIND, PLAIN, *_LISTS, out, form_ids, starts, gaps, firsts, lengths, hashes, slots
    )
    text = str(out[:written].data, "utf-32-le")
    spans = zip(firsts[:form_count].tolist(), lengths[:form_count].tolist(), strict=True)
    forms = [text[first : first + length] for first, length in spans]
    begun = np.flatnonzero([_VISIBLE.search(text) is not None for text in texts])
    return Scanned(text, forms, form_ids[:n].copy(), starts[:n].copy(), gaps[:n].copy(), begun)


@njit(nogil=True, _nrt=False)
def _is_in(value: int, values: Array) -> bool:
    found = False
    for at in range(len(values)):
        found |= values[at] == value
    return found


@njit(nogil=True, _nrt=False)
def _cut(value: int, values: Array, cuts: Array) -> int:
    at = 0
    while values[at] != value:
        at += 1
    return cuts[at]


@njit(nogil=True, _nrt=False)
def _emoticon_end(text: Array, kinds: Array, plain: Array, at: int) -> int:
    """Where an emoticon that begins at `at` ends; 0 if there is none."""
    end = at + 1 + (plain[text[at + 1]] in (HYPHEN, APOSTROPHE))
    mouth = plain[text[end]]
    if text[at] == LESS and text[at + 1] == THREE:
        return at + 2 if kinds[text[at + 2]] < SYMBOL else 0
    if text[at] not in _EYES or mouth not in _MOUTHS:
        return 0
    while mouth in _BRACKETS and text[end + 1] == mouth:
        end += 1
    is_apart = kinds[text[at - 1]] < SYMBOL or (text[at] == COLON and mouth in _BRACKETS)
    return end + 1 if is_apart and kinds[text[end + 1]] <= SYMBOL else 0


@compiled
def _scan(
    text: Array,
    kinds: Array,
    plain: Array,
    abbreviations: Array,
    lettered: Array,
    clitics: Array,
    urls: Array,
    domains: Array,
    fused: Array,
    fused_cuts: Array,
    out: Array,
    form_ids: Array,
    starts: Array,
    gaps: Array,
    firsts: Array,
    lengths: Array,
    hashes: Array,
    slots: Array,
) -> tuple[int, int, int]:
    at = count = form_count = written = gap = previous = 0
    while at < len(text):
        kind = kinds[text[at]]
        if kind < SYMBOL:
            if kind == TEXT_END:
                gap = NEW_TEXT
            elif kind == LINE_END and gap <= NEW_LINE:
                gap = NEW_PARAGRAPH if gap == NEW_LINE else NEW_LINE
            elif gap == GLUED:
                gap = BLANK
            at += 1
            continue

        first = plain[text[at]]
        end = at + 1
        word: Any = np.int64(first) * _PRIME  # hash of the plain form so far
        # #deal, @anna and .NET are words.
        if kind == SYMBOL and kinds[text[at - 1]] < DIGIT and kinds[text[end]] >= LOWER:
            is_name = first == DOT and gap != GLUED and kinds[text[end + 1]] == UPPER
            kind = LOWER if first in (HASH, AT) or is_name else kind
        if kind == SYMBOL:
            face = _emoticon_end(text, kinds, plain, at)
            if face:
                end = face
            elif first == APOSTROPHE:
                after, word = end, 0
                while kinds[text[after]] >= LOWER:
                    word = (word + plain[text[after]]) * _PRIME
                    after += 1
                if _is_in(word, clitics):
                    end = after
            elif first in (DOT, HYPHEN, UNDERSCORE):
                while plain[text[end]] == first:
                    end += 1
        else:
            is_url, last_piece = False, np.int64(0)  # the hash of what follows the last dot
            while True:
                char, here, then = plain[text[end]], kinds[text[end]], kinds[text[end + 1]]
                if here >= DIGIT:
                    if char == _N and plain[text[end + 1]] == APOSTROPHE:  # noqa: SIM102
                        if plain[text[end + 2]] == _T and kinds[text[end + 3]] < DIGIT:
                            break
                elif here < SYMBOL:
                    break
                elif is_url or (char in (DOT, COLON) and _is_in(word, urls)):
                    if then < SYMBOL or text[end] in (34, 41, 62, 93):  # " ) > ]
                        break
                    is_url = True
                elif char == SLASH and _is_in(last_piece, domains):  # example.com/shop
                    is_url = True
                elif char in (PLUS, HASH) and then < DIGIT and kinds[text[end - 1]] != DIGIT:
                    is_doubled = text[end + 1] == char or text[end - 1] == char
                    if not (is_doubled if char == PLUS else end - at == 1):  # C++ and C#
                        break
                elif then < DIGIT:
                    break
                elif char == DOT:  # U.S, 3.5 and example.org, but not end.The
                    before = kinds[text[end - 1]]
                    rest = end + 2
                    while kinds[text[rest]] == LOWER:
                        rest += 1
                    is_code = kinds[text[rest]] == UPPER or text[rest] == 40  # os.PathLike, a.Run(
                    if before == LOWER and then == UPPER and rest > end + 2 and not is_code:
                        break
                elif char in (COMMA, COLON, SLASH):
                    if then != DIGIT or kinds[text[end - 1]] != DIGIT:
                        break
                elif char == HYPHEN:  # long-term, 3-day and IL-2, but not the range 3-5
                    is_range = then == DIGIT and kind == DIGIT and kinds[text[end - 1]] == DIGIT
                    if is_range or text[end] == EN_DASH:
                        break
                elif char == APOSTROPHE:  # n't and O'Neill; a clitic has at most two letters
                    is_long = kinds[text[end + 2]] >= LOWER and kinds[text[end + 3]] >= LOWER
                    if not (is_long or (first == _N and end - at == 1)):
                        break
                elif char == AMPERSAND:
                    if then != UPPER:
                        break
                elif char not in (AT, UNDERSCORE):
                    break
                word = (word + char) * _PRIME
                has_dot = last_piece != 0 or text[end - 1] == DOT
                last_piece = (last_piece + char) * _PRIME * (has_dot and char != DOT)
                end += 1
            if end - at <= 8 and kinds[text[end - 1]] == LOWER and _is_in(word, fused):  # dont
                end = at + _cut(word, fused, fused_cuts)
            if plain[text[end]] == DOT and plain[text[end + 1]] != DOT:
                is_initial = end - at == 1 and kind == UPPER and gap != GLUED
                is_dotted = end - at > 2 and text[end - 2] == DOT and kinds[text[end - 1]] >= LOWER
                if is_initial and gap < NEW_PARAGRAPH and _is_in(previous, lettered):
                    is_initial = first not in _LABELS or kinds[text[end + 2]] == LOWER  # E. coli
                if is_initial or is_dotted or _is_in(word, abbreviations):
                    end += 1

        if gap != GLUED:
            out[written] = 32
            written += 1
        starts[count], gaps[count] = written, gap
        previous, word = word, 0
        for position in range(at, end):
            out[written] = text[position]
            word = (word ^ (word >> 29) ^ text[position]) * 0x1E3779B97F4A7C15 + 1
            written += 1
        slot = (word >> 24) & (len(slots) - 1)
        while slots[slot] and hashes[slots[slot] - 1] != word:
            slot = (slot + 1) & (len(slots) - 1)
        form = slots[slot] - 1
        if form < 0:
            form = form_count
            form_count += 1
            hashes[form], firsts[form], lengths[form] = word, starts[count], end - at
            if 2 * form_count < len(slots):  # past that, a form may be listed twice
                slots[slot] = form_count
        form_ids[count] = form
        count += 1
        at, gap = end, GLUED
    return count, form_count, written
