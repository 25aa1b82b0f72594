"""The front end for sentences that come tokenised. What they lack, the built-in one supplies."""

import numpy as np

from pysem.parsing import transitions, wordlists
from pysem.parsing.batch import Corrections, Entry, Parsed, Sentence, Token, corrected
from pysem.parsing.builtin import parse_tokens
from pysem.parsing.cleaning import clean
from pysem.parsing.lemmas import lemma_and_pos
from pysem.parsing.tagger import POS_OF_TAG, TAGS

# The tag that lets the lemmatiser take off any ending, for when only the part of speech is known.
_OPEN_TAGS = {"noun": "NNS", "name": "NNP", "verb": "VBD", "aux": "VBD", "adj": "JJ", "adv": "RB"}


def parse_sentences(passages: list[list[Sentence]], corrections: Corrections) -> Parsed:
    sentences = [sentence for passage in passages for sentence in passage]
    guesses = iter(_guess([s for s in sentences if not _is_complete(s)]))
    entries: dict[Entry, int] = {}
    known: dict[tuple[str | None, ...], int] = {}
    labels: dict[str, int] = {}
    texts, rows = [], []
    for sentence in sentences:
        text, starts = aligned(sentence)
        texts.append(text)
        is_complete = _is_complete(sentence)
        has_tree = is_complete or all(_has_arc(token) for token in sentence.tokens)
        for token, start in zip(sentence.tokens, starts, strict=True):
            guessed_tag, head, label = ("", 0, "") if is_complete else next(guesses)
            if has_tree:
                head, label = token.head or 0, (token.deprel or "").lower()
            key = (*token[:4], guessed_tag)
            if key not in known:
                lemma, pos = _lemma_and_pos(token, guessed_tag)
                tag = token.tag or ("" if token.pos else guessed_tag)
                made = corrected((token.form, lemma, pos, lemma, tag, ""), corrections)
                known[key] = entries.setdefault(made, len(entries))
            rows.append((known[key], head, labels.setdefault(label, len(labels)), start))
    entry_ids, heads, label_ids, start_chars = np.array(rows, np.int32).reshape(-1, 4).T.copy()
    return Parsed(
        texts=texts,
        passages=np.repeat(np.arange(len(passages)), [len(passage) for passage in passages]),
        bounds=np.cumsum([0, *(len(sentence.tokens) for sentence in sentences)]),
        entries=list(entries),
        entry_ids=entry_ids,
        heads=heads.astype(np.int16),
        labels=list(labels),
        label_ids=label_ids,
        start_chars=start_chars,
    )


def _has_arc(token: Token) -> bool:
    return token.head is not None and token.deprel is not None


def _is_complete(sentence: Sentence) -> bool:
    return all(t.pos and (t.lemma or t.tag in POS_OF_TAG) and _has_arc(t) for t in sentence.tokens)


def _guess(sentences: list[Sentence]) -> list[tuple[str, int, str]]:
    """The built-in parser's tag, head and label for each token."""
    if not sentences:
        return []
    tokens = [token for sentence in sentences for token in sentence.tokens]
    forms: dict[str, int] = {}
    form_ids = np.array([forms.setdefault(token.form, len(forms)) for token in tokens], np.int32)
    bounds = np.cumsum([0, *(len(sentence.tokens) for sentence in sentences)])
    glued = np.roll([not token.space_after for token in tokens], 1)
    glued[bounds[:-1]] = False
    trees = parse_tokens([clean(form) or form for form in forms], form_ids, glued, bounds)
    found = zip(*(column.tolist() for column in trees), strict=True)
    return [(TAGS[tag], head, transitions.LABELS[label]) for tag, head, label in found]


def _lemma_and_pos(token: Token, guessed_tag: str) -> tuple[str, str]:
    form = clean(token.form) or token.form
    tag = token.tag if token.tag in POS_OF_TAG else guessed_tag
    if token.pos and POS_OF_TAG.get(tag) != token.pos:
        is_auxiliary = token.pos == "aux" and (tag == "MD" or tag.startswith("VB"))
        tag = tag if is_auxiliary else _OPEN_TAGS.get(token.pos, "X")
        tag = "VBG" if tag == "VBD" and form.endswith("ing") else tag
    lemma, pos = lemma_and_pos(form, tag)
    pos = token.pos or pos
    if token.lemma:
        lemma = clean(token.lemma) or token.lemma
        # Some treebanks fold every lemma; a name keeps its capitals.
        if pos == "name" and lemma.islower():
            lemma = form[: len(lemma)] if form.lower().startswith(lemma) else lemma.title()
    if pos == "noun" and lemma.lower() in wordlists.PRONOUNS:
        pos = "pron"
    if pos == "verb" and lemma.lower() == "be":
        pos = "aux"
    return lemma if pos == "name" else lemma.lower(), pos


def aligned(sentence: Sentence) -> tuple[str, list[int]]:
    """The sentence's text, and where each token starts in it."""
    if sentence.text is not None:
        starts, at = [], 0
        for token in sentence.tokens:
            if (at := sentence.text.find(token.form, at)) < 0:
                break
            starts.append(at)
            at += len(token.form)
        else:
            return sentence.text, starts
    pieces = [token.form + " " * token.space_after for token in sentence.tokens]
    return "".join(pieces).rstrip(" "), np.cumsum([0, *map(len, pieces[:-1])]).tolist()
