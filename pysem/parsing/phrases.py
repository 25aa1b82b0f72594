"""Count a name of several words, and a verb with its particle, as one word."""

import numpy as np

from pysem.parsing.batch import POS_CODES, Array, Entry, Parsed

MAX_NAME = 8  # tokens; a longer run of names is a list or a title


def join_phrases(parsed: Parsed) -> None:
    parents, pos = parsed.parents(), parsed.entry_pos[parsed.entry_ids]
    _join_names(parsed, parents, pos)
    is_particle = parsed.has_label("prt", "compound:prt") & (pos[parents] == POS_CODES["verb"])
    particles = np.flatnonzero(is_particle)
    verbs = parents[particles]
    entries = []
    for verb, particle in zip(parsed.entry_ids[verbs], parsed.entry_ids[particles], strict=True):
        form, lemma, kind, _, tag, _ = parsed.entries[verb]
        entries.append((form, lemma, kind, f"{lemma} {parsed.entries[particle][1]}", tag, ""))
    parsed.replace_entries(verbs.tolist(), entries)


def runs(joins: Array) -> Array:
    """The first and last token of each run, where `joins[i]` ties token i to the next."""
    return np.flatnonzero(np.diff(joins, prepend=False, append=False)).reshape(-1, 2)


def as_one_word(parts: list[Entry], head: int, word: str) -> list[Entry]:
    """The part at `head` counts as the word, and the others as nothing."""
    return [(f, m, p, word * (at == head), t, "") for at, (f, m, p, _, t, _) in enumerate(parts)]


def _join_names(parsed: Parsed, parents: Array, pos: Array) -> None:
    own = np.arange(len(pos))
    is_name = pos == POS_CODES["name"]
    is_part = is_name & parsed.has_label("compound", "flat", "flat:name", "name", "nn")
    # UD treebanks make adjectives of the first words of `New York` and `United States`.
    for token in np.flatnonzero(parsed.has_label("amod") & is_name[parents]).tolist():
        form, lemma, *_ = parsed.entries[parsed.entry_ids[token]]
        is_part[token] = (lemma if parsed.start_chars[token] == 0 else form)[0].isupper()
    is_part &= is_name[parents]
    leans_right, leans_left = is_part & (parents > own), is_part & (parents < own)
    is_inside = is_name | is_part
    is_hyphen = np.roll(leans_right, 1) & np.roll(is_inside, -1)
    is_hyphen[is_hyphen] = [parsed.entries[e][1] == "-" for e in parsed.entry_ids[is_hyphen]]
    joins = leans_right & np.roll(is_inside | is_hyphen, -1) | is_hyphen
    joins |= is_inside & np.roll(leans_left, -1)
    edges = runs(joins)
    firsts, lasts = edges[edges[:, 1] - edges[:, 0] < MAX_NAME].T[:, :, None]

    # A row for each name. Its head is its last part that depends on none of the others.
    tokens = firsts + np.arange(MAX_NAME)
    is_own, tokens = tokens <= lasts, np.minimum(tokens, lasts)
    leads = (parents[tokens] < firsts) | (parents[tokens] > lasts) | (parents[tokens] == tokens)
    heads = (is_own * leads * np.arange(MAX_NAME)).max(axis=1, keepdims=True)
    rows = np.hstack([heads, np.where(is_own, parsed.entry_ids[tokens], -1)])
    known: dict[tuple[int, ...], list[Entry]] = {}
    entries: list[Entry] = []
    for row in map(tuple, rows.tolist()):
        if row not in known:
            parts = [parsed.entries[entry] for entry in row[1:] if entry >= 0]
            known[row] = as_one_word(parts, row[0], _name(parts))
        entries += known[row]
    parsed.replace_entries(tokens[is_own].tolist(), entries)


def _name(parts: list[Entry]) -> str:
    words = [part[1] if part[0].isupper() or part[0].islower() else part[0] for part in parts]
    name = " ".join([word.capitalize() if word.islower() else word for word in words])
    return name.replace(" - ", "-")
