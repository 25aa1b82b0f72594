"""Train the tagger and the parser on model-labelled sentences, and write resources/parser.npz.

python train_parser.py labelled.jsonl [more.jsonl ...] [--seed 0] [--start parser.npz]

With --start, training goes on from those weights and keeps their vocabulary. The result is the mean
of the old weights and the new, which forgets less of what the old ones knew.
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from learning import SCALE, learn_moves, learn_tags

from pysem.parsing import features, transitions
from pysem.parsing.batch import Array
from pysem.parsing.markers import is_marker
from pysem.parsing.morphology import RULES, shipped
from pysem.parsing.network import CLASSES, HIDDEN, ROW_BITS
from pysem.parsing.spacy_parser import HYPHENATED
from pysem.parsing.tagger import TAGS
from pysem.resources import DATA

MODIFIERS = ("amod", "compound", "nmod")
OUTPUT_SCALE = 0.025  # about what a stored 8-bit output weight was before it was rounded
MIN_COUNT = 5  # rarer words stand in for the unknown ones
MERGED_TAGS = {"RBS": "RBR", "WP$": "PRP$", "AFX": "JJ", "NFP": ":"}
MERGED_LABELS = {"csubjpass": "csubj", "predet": "det", "quantmod": "advmod", "parataxis": "ccomp"}


def sentences(paths: list[str], seed: int) -> Iterator[list[list[Any]]]:
    """Rows of form, tag, part of speech, head, label and following space."""
    chance = random.Random(seed).random
    for path in paths:
        for line in Path(path).read_text().splitlines():
            rows = as_tokenised(json.loads(line))
            if not rows:
                continue
            if chance() < 0.15:  # as careless writers and folded headings have it
                rows = [[row[0].lower(), *row[1:]] for row in rows]
            if chance() < 0.06 and rows[-1][0] == "." and len(rows) > 2:
                rows = rows if any(r[3] == len(rows) - 1 for r in rows) else rows[:-1]
            yield rows
            if chance() < 0.1 and len(rows) < 16 and (short := as_headline(rows)):
                yield short


def as_tokenised(rows: list[list[Any]]) -> list[list[Any]]:
    """As pysem's parser sees them: a hyphenated word is one token, and a link is none."""
    for at in range(len(rows) - 2, 0, -1):
        if at + 1 >= len(rows) or rows[at][0] != "-" or rows[at - 1][5] or rows[at][5]:
            continue
        word = "".join(row[0] for row in rows[at - 1 : at + 2])
        outer = [n for n in (at + 1, at - 1, at) if abs(rows[n][3] - at) > 1 or rows[n][3] == n]
        if not HYPHENATED.fullmatch(word) or not outer:
            continue
        kept = min(outer, key=lambda n: depth(rows, n))
        _, tag, pos, head, label, _ = rows[kept]
        # long-term and well-known are adjectives; T-cell stays a noun.
        describes = label == "amod" or rows[at - 1][1] in ("JJ", "CD", "IN", "RB") and tag != "NNP"
        if describes and head > at + 1 and rows[head][1].startswith("NN") and label in MODIFIERS:
            tag, label = "JJ", "amod"
        rows[kept] = [word, tag, pos, head, label, rows[at + 1][5]]
        gone = {at - 1, at, at + 1} - {kept}
        rows = [[*row[:3], kept if row[3] in gone else row[3], *row[4:]] for row in rows]
        rows = without(rows, gone)
    return without(rows, {at for at, row in enumerate(rows) if is_marker(row[0])})


def as_headline(rows: list[list[Any]]) -> list[list[Any]]:
    """A statement in the present, in capitals, without its articles and its full stop."""
    if not any(row[4] == "ROOT" and row[1] in ("VBZ", "VBP", "VBD") for row in rows):
        return []
    gone = {at for at, row in enumerate(rows) if row[0].lower() in ("the", "a", "an", ".")}
    return [[row[0].upper(), *row[1:]] for row in without(rows, gone)]


def without(rows: list[list[Any]], gone: set[int]) -> list[list[Any]]:
    """Nothing, if a word that stays depends on one that goes."""
    places = {old: new for new, old in enumerate(sorted(set(range(len(rows))) - gone))}
    if any(rows[old][3] in gone for old in places):
        return []
    return [[*rows[old][:3], places[rows[old][3]], *rows[old][4:]] for old in places]


def depth(rows: list[list[Any]], at: int) -> int:
    steps = 0
    while rows[at][3] != at:
        at, steps = rows[at][3], steps + 1
    return steps


def action(position: int, head: int, label: str) -> int:
    if head == position:
        return 0
    first = 1 if head > position else transitions.FIRST_RIGHT
    side = transitions.LABELS[first : transitions.FIRST_RIGHT if head > position else None]
    label = MERGED_LABELS.get(label, label)
    return first + side.index(label if label in side else "dep")


def word_classes() -> dict[str, tuple[tuple[str, int], ...]]:
    """For every form of a WordNet word: what it can be, and roughly how often it is that."""
    wordnet = shipped()
    readings: dict[str, dict[str, int]] = defaultdict(dict)

    def note(form: str, reading: str, count: int) -> None:
        readings[form][reading] = max(readings[form].get(reading, 0), count + 1)

    for pos, lemmas in wordnet.counts.items():
        for lemma, count in lemmas.items():
            note(lemma.lower(), pos, count)
            for ending, base in RULES.get(pos, []):
                if lemma.endswith(base) and (pos != "adj" or count and len(lemma) < 7):
                    note(lemma.removesuffix(base) + ending, f"{pos}+", count)
        for form, bases in wordnet.irregular.get(pos, {}).items():
            note(form, f"{pos}+", max(lemmas.get(base, 0) for base in bases))
    return {
        form: tuple(sorted((r, int(4 * n >= max(found.values()))) for r, n in found.items()))
        for form, found in readings.items()
    }


def make_vocabulary(forms: list[str], counts: Array) -> features.Vocabulary:
    def hashes(words: list[str]) -> list[int]:
        return features.plain_hashes(features.letters(words)).tolist()

    seen: Counter[int] = Counter()
    for key, count in zip(hashes(forms), counts.tolist(), strict=True):
        seen[key] += count
    seen.update(dict.fromkeys(hashes(["", "-", "--"]), MIN_COUNT))
    words = {key: i for i, (key, n) in enumerate(seen.most_common(), 1) if n >= MIN_COUNT}
    described = word_classes()
    numbers = {kind: i for i, kind in enumerate(sorted(set(described.values())), 1)}
    classes = dict(zip(hashes(list(described)), map(numbers.get, described.values()), strict=True))
    # The commonest words are mostly function words, which WordNet lacks or mistakes.
    classes |= {key: len(numbers) + i for key, i in words.items() if i <= 150}
    keys = sorted(words.keys() | classes.keys())
    return features.Vocabulary(
        np.array(keys, np.uint64),
        np.array([words.get(key, 0) for key in keys], np.int32),
        np.array([classes.get(key, 0) for key in keys], np.int16),
    )


def train(
    name: str, learn: Callable[..., float], count: int, args: argparse.Namespace
) -> dict[str, Array]:
    seed, epochs, rng = args.seed, args.epochs, np.random.default_rng(args.seed)
    weights = np.zeros((1 << ROW_BITS, HIDDEN), np.float32)
    output = rng.normal(0, 0.15, (CLASSES, HIDDEN)).astype(np.float32)
    if args.start:
        start = np.load(args.start)
        weights = start[f"{name}_weights"].astype(np.float32) / SCALE
        output = np.ascontiguousarray(start[f"{name}_output"].T, np.float32) * OUTPUT_SCALE
    for epoch in range(epochs):
        rates = args.rate * (1 - np.linspace(epoch, epoch + 1, count, dtype=np.float32) / epochs)
        error = learn(weights, output, rng.permutation(count), rates, epoch, seed + epoch)
        print(f"{name}, epoch {epoch + 1}: error {error:.4f}", flush=True)
    learnt = {
        f"{name}_weights": np.rint(weights * SCALE).clip(-127, 127),
        f"{name}_output": np.rint(output.T * 127 / np.abs(output).max()),
    }
    if args.start:
        learnt = {key: np.rint((values + start[key]) / 2) for key, values in learnt.items()}
    return {key: values.astype(np.int8) for key, values in learnt.items()}


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("labelled", nargs="+")
    options.add_argument("--seed", type=int, default=0)
    options.add_argument("--epochs", type=int, default=10)
    options.add_argument("--rate", type=float, default=0.02)
    options.add_argument("--start")
    options.add_argument("--output", default=DATA / "parser.npz")
    args = options.parse_args()

    numbers: dict[str, int] = {}
    tag_ids = {tag: TAGS.index(MERGED_TAGS.get(tag, tag)) for tag in [*TAGS, *MERGED_TAGS]}
    columns, ends = [], [0]
    for rows in sentences(args.labelled, args.seed):
        for at, (form, tag, _, head, label, _) in enumerate(rows):
            columns += [
                numbers.setdefault(form, len(numbers)),
                at > 0 and not rows[at - 1][5],
                tag_ids.get(tag, tag_ids["X"]),
                0 if head == at else head + 1,
                action(at, head, label),
            ]
        ends.append(ends[-1] + len(rows))
    form_ids, glued, tags, heads, actions = np.array(columns, np.int32).reshape(-1, 5).T.copy()
    bounds, forms = np.array(ends), list(numbers)
    print(f"{len(form_ids):,} tokens", flush=True)

    vocabulary = make_vocabulary(forms, np.bincount(form_ids))
    if args.start:
        vocabulary = features.Vocabulary(*map(np.load(args.start).get, features.Vocabulary._fields))
    table, rows, _ = features.describe(forms, form_ids, glued > 0, bounds, vocabulary)
    # The parser learns from the tags that the tagger guesses before it has learnt them by heart.
    guesses, noisy = np.zeros_like(tags), np.zeros_like(tags)

    def tag_epoch(weights: Array, output: Array, order: Array, rates: Array, *more: int) -> float:
        error = learn_tags(
            weights, output, order, rates, more[1], table, rows, bounds, tags, guesses
        )
        if more[0] <= args.epochs * 2 // 3:
            noisy[:] = guesses
        return error

    def move_epoch(weights: Array, output: Array, order: Array, rates: Array, *more: int) -> float:
        state = transitions.new_state(bounds)
        text = (table, rows, bounds, noisy, heads, actions, state)
        return learn_moves(weights, output, order, rates, more[1], more[0] > 0, *text)

    count = len(bounds) - 1
    np.savez_compressed(
        args.output,
        **vocabulary._asdict(),
        **train("tagger", tag_epoch, count, args),
        **train("parser", move_epoch, count, args),
    )


if __name__ == "__main__":
    main()
