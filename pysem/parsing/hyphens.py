"""Count a hyphenated noun as one word. A parser often makes an argument of each piece."""

import numpy as np

from pysem.parsing.batch import POS_CODES, Entry, Parsed
from pysem.parsing.morphology import shipped
from pysem.parsing.phrases import as_one_word, runs


def join_hyphenated_nouns(parsed: Parsed) -> None:
    """The last piece takes over the word, its arc and its dependents."""
    parents = parsed.parents()
    shifts = np.zeros(len(parents), np.int16)  # from each piece to the last
    tokens: list[int] = []
    entries: list[Entry] = []
    parsed.labels = [*parsed.labels, "dep"]
    for first, last in _chains(parsed):
        pieces = range(first, last + 1)
        parts = [parsed.entries[e] for e in parsed.entry_ids[first : last + 1].tolist()]
        outer = [at for at in pieces if not (parsed.heads[at] and first <= parents[at] <= last)]
        is_alike = len(outer) == len(parts) and len({parsed.label_ids[at] for at in outer}) == 1
        word = _word(parts, parsed.start_chars[last] - parsed.start_chars[first], is_alike)
        if not word or len({parsed.heads[at] for at in outer}) > 1:
            continue
        arc = parsed.heads[outer[0]], parsed.label_ids[outer[0]], parents[outer[0]]
        position = last - parsed.bounds[np.searchsorted(parsed.bounds, last, "right") - 1] + 1
        for at in pieces:
            parsed.heads[at], parents[at], shifts[at] = position, last, last - at
            parsed.label_ids[at] = len(parsed.labels) - 1
        parsed.heads[last], parsed.label_ids[last], parents[last] = arc
        tokens += pieces
        entries += as_one_word(parts, last - first, word)
    parsed.heads += shifts.take(parents) * (parsed.heads > 0)
    parsed.replace_entries(tokens, entries)


def _chains(parsed: Parsed) -> list[list[int]]:
    """The first and last token of each run of hyphenated pieces that ends in a phrase's noun."""
    signs = np.flatnonzero(parsed.entry_pos >= POS_CODES["punct"]).tolist()
    is_dash = np.zeros(len(parsed.entries), bool)
    is_dash[signs] = [parsed.entries[entry][1] == "-" for entry in signs]
    is_hyphen = is_dash.take(parsed.entry_ids) & (parsed.start_chars > 0)
    is_hyphen &= np.diff(parsed.start_chars, append=0) == 1
    chains = runs(is_hyphen | np.roll(is_hyphen, -1))
    lasts = chains[:, 1]
    is_noun = parsed.entry_pos[parsed.entry_ids[lasts]] == POS_CODES["noun"]
    return chains[is_noun & ~parsed.has_label("compound", "amod", "nmod")[lasts]].tolist()


def _word(parts: list[Entry], offset: int, is_alike: bool) -> str | None:
    """The noun, if WordNet has it or its pieces share an arc. `offset` is the last piece's."""
    start = "".join("-" if lemma == "-" else form for form, lemma, _, _ in parts[:-1])
    if len(start) != offset or not start[0].isalnum():
        return None
    written, lemmas = start.lower() + parts[-1][1], "".join(part[1] for part in parts).lower()
    listed = (word for word in (written, lemmas) if word in shipped().counts["noun"])
    return next(listed, written if is_alike else None)
