"""Clark and Weir 1999 to the letter, in dictionaries: what the SQL is tested and timed against."""

import math
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from scipy.stats import chi2


class WordNet:
    def __init__(self, senses, parents, offsets):
        self.senses, self.parents, self.offsets = senses, parents, offsets
        self.children = defaultdict(list)
        for child, above in parents.items():
            for parent in above:
                self.children[parent].append(child)
        self.ancestors = cache(self._ancestors)

    def _ancestors(self, concept):
        return {concept}.union(*map(self.ancestors, self.parents.get(concept, [])))


class Estimate(NamedTuple):
    splits: list  # {(noun, concept, verb): count} before the first iteration and after each
    tops: dict  # {(concept, verb): top}


def load(db):
    """The WordNet of a pysem file, and its triples as {relation: {(noun, verb): count}}."""
    senses = dict(db.sql("select noun, list(concept) from senses group by all").fetchall())
    capitals = {noun.lower(): set() for noun in senses if noun != noun.lower()}
    for noun, concepts in senses.items():
        if noun != noun.lower():
            capitals[noun.lower()].update(concepts)
    links = "select concept, list(ancestor) from closure where distance = 1 group by all"
    offsets = dict(db.sql("select concept, wordnet_offset from concepts").fetchall())
    triples = defaultdict(lambda: defaultdict(float))
    query = """select relation, noun, predicate, freq from triples where noun_pos <> 'pron'
        and (relation in ('subj', 'obj', 'amod') or relation like 'prep%')"""
    for relation, noun, predicate, freq in db.sql(query).fetchall():
        triples[relation][noun, predicate] += freq
        if noun != noun.lower() and noun.lower() in capitals:
            senses[noun] = list(capitals[noun.lower()])
    return WordNet(senses, dict(db.sql(links).fetchall()), offsets), triples


def statistic(table, kind="g2"):
    """Of rows of (with the verb, with other verbs)."""
    columns = [sum(row[at] for row in table) for at in (0, 1)]
    if min(columns) < 1e-9:
        return 0.0
    cells = [
        (o, sum(row) * columns[at] / sum(columns)) for row in table for at, o in enumerate(row)
    ]
    if kind == "x2":
        return sum((o - e) ** 2 / e for o, e in cells)
    return 2 * sum(o * math.log(o / e) for o, e in cells if o >= 1e-9)


def accumulate(split, wordnet):
    with_verb, in_all = defaultdict(float), defaultdict(float)
    for (_, concept, verb), count in split.items():
        for ancestor in wordnet.ancestors(concept):
            with_verb[ancestor, verb] += count
            in_all[ancestor] += count
    return with_verb, in_all


@cache
def critical(alpha, df):
    return chi2.isf(alpha, df)


def top_finder(split, wordnet, alpha=0.05, kind="g2"):
    with_verb, in_all = accumulate(split, wordnet)

    @cache
    def test(parent, verb):
        children = [child for child in wordnet.children[parent] if in_all.get(child, 0) > 0]
        counts = [with_verb.get((child, verb), 0) for child in children]
        table = [(own, in_all[child] - own) for child, own in zip(children, counts, strict=True)]
        return round(statistic(table, kind), 9), wordnet.offsets[parent], len(table) - 1, parent

    def find(top, verb):
        while wordnet.parents.get(top):
            value, _, df, parent = min(test(parent, verb) for parent in wordnet.parents[top])
            if df > 0 and value > critical(alpha, df):
                break
            top = parent
        return top

    return find


def estimate(pairs, wordnet, iterations=10, alpha=0.05, kind="g2", refind_tops=False):
    pairs = {pair: count for pair, count in pairs.items() if pair[0] in wordnet.senses}
    verb_totals, total = defaultdict(float), sum(pairs.values())
    split = {}
    for (noun, verb), count in pairs.items():
        verb_totals[verb] += count
        for concept in wordnet.senses[noun]:
            split[noun, concept, verb] = count / len(wordnet.senses[noun])

    def find_tops():
        find = top_finder(split, wordnet, alpha, kind)
        return {(concept, verb): find(concept, verb) for _, concept, verb in split}

    splits, tops = [split], find_tops()
    for _ in range(iterations):
        with_verb, in_all = accumulate(split, wordnet)
        split = {}
        for (noun, verb), count in pairs.items():
            norms = {}
            for concept in wordnet.senses[noun]:
                top = tops[concept, verb]
                share = with_verb[top, verb] / verb_totals[verb]
                norms[concept] = share / (in_all[top] / total) if share else 0
            whole = sum(norms.values())
            for concept, norm in norms.items():
                split[noun, concept, verb] = count * norm / whole
        splits.append(split)
        tops = find_tops() if refind_tops else tops
    return Estimate(splits, tops)
