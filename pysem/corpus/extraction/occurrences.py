"""The occurrences of triples in a batch of trees."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pyarrow.compute as pc

from pysem.corpus.extraction.trees import NONE, Columns, Trees
from pysem.parsing import wordlists
from pysem.parsing.batch import Array
from pysem.store import arrow

# A subject becomes subj, obj, iobj or pred_adj, once its predicate's voice is known.
_NAMES = ["subj", "obj", "iobj", "prep_", "pred_adj", "amod", "compound", "poss", "nmod_", "and_or"]
SUBJ, OBJ, IOBJ, PREP, PRED_ADJ, AMOD, COMPOUND, POSS, NMOD, AND_OR, SUBJECT = range(11)
_NEAR = 16  # tokens; in a long list, only near neighbours are paired


class Arcs(NamedTuple):
    """Dependents with their heads.

    One that is only implied is not handed on to further verbs or nouns, since each step of
    inference adds errors.
    """

    token: Array
    head: Array
    relation: Array
    preposition: Array
    is_stated: Array

    def only(self, chosen: Array) -> "Arcs":
        rows = np.flatnonzero(chosen) if chosen.dtype == bool else chosen
        return Arcs(*(column.take(rows) for column in self))


def occurrences(trees: Trees) -> Columns:
    clauses = _Clauses(trees)
    arguments, lists = _arguments(trees, clauses), _Lists(trees, clauses)
    of_verbs = lists.shared(
        _together(
            arguments.only((arguments.relation != SUBJECT) & trees.is_verb[arguments.head]),
            *_subjects(trees, clauses, arguments.only(arguments.relation == SUBJECT)),
            _shared_objects(trees, clauses, arguments.only(arguments.relation == OBJ)),
        )
    )
    modifiers = lists.shared(_modifiers(trees))
    is_adjective, is_noun = trees.has_pos("adj")[modifiers.token], trees.is_noun[modifiers.token]
    modifiers = modifiers.only(np.where(modifiers.relation == AMOD, is_adjective, is_noun))
    found = _together(
        of_verbs.only(trees.is_noun[of_verbs.token]),
        modifiers._replace(token=modifiers.head, head=modifiers.token),
        *lists.pairs(),
    )
    found = _distinct(trees, found.only(trees.is_word[found.token] & trees.is_word[found.head]))
    return {
        "sentence_id": trees.sentence[found.token],
        "noun_position": trees.position[found.token],
        "relation": trees.named(_NAMES, found.relation, found.preposition),
        "predicate_position": trees.position[found.head],
        "noun_id": trees.entry[found.token],
        "predicate_id": trees.entry[found.head],
    }


class _Clauses:
    """What each token has, as the head of a clause."""

    def __init__(self, trees: Trees) -> None:
        self.has_subject = trees.governs("subject", "passive_subject")
        self.has_object = trees.governs("object")
        self.has_clause = trees.governs("complement", "clause")
        self.is_marked = trees.governs("auxiliary", "marker")
        # A past participle is passive when it modifies a noun or is conjoined to a passive, and
        # when it has a subject alone: merger suspended, she had her hair cut.
        said_passive = trees.governs("passive_subject", "passive_auxiliary")
        may_be_passive = trees.has_role("participle", "adjective")
        may_be_passive |= trees.has_role("conjunct") & said_passive[trees.head]
        self.is_passive = said_passive | ~(self.has_object | self.is_marked) & np.where(
            self.has_subject,
            trees.is_among(trees.field("tag"), ["VBN"]) & ~self.has_clause,
            may_be_passive & ~trees.ends_in_ing,
        )


class _Lists:
    """Coordinations. UD hangs every member on the first, and spaCy each on the one before."""

    def __init__(self, trees: Trees, clauses: _Clauses) -> None:
        self._trees = trees
        follows = trees.has_role("conjunct") & (trees.case_marker == NONE)
        follows &= ~clauses.has_subject & ~trees.governs("copula")
        later = np.flatnonzero(follows)
        leaders = trees.head[later]
        while len(inner := np.flatnonzero(follows[leaders])):
            leaders[inner] = trees.head[leaders[inner]]
        self._later, self._leaders = later, leaders

    def shared(self, arcs: Arcs) -> Arcs:
        """What holds of the first conjunct holds of those on the same side of the head."""
        rows, members = _matches(np.where(arcs.is_stated, arcs.token, NONE), self._leaders)
        first, later = arcs.only(rows), self._later[members]
        is_beside = (later < first.head) == (first.token < first.head)
        return _together(arcs, first._replace(token=later).only(is_beside))

    def pairs(self) -> Iterator[Arcs]:
        firsts = np.unique(self._leaders)
        tokens, leaders = np.append(firsts, self._later), np.append(firsts, self._leaders)
        order = np.lexsort((tokens, leaders))
        order = order[self._trees.is_noun[tokens[order]]]
        tokens, leaders = tokens[order], leaders[order]
        for gap in range(1, _NEAR + 1):
            one, other = tokens[:-gap], tokens[gap:]
            is_pair = (leaders[:-gap] == leaders[gap:]) & (other - one <= _NEAR)
            one, other = one[is_pair], other[is_pair]
            yield _arcs(np.append(one, other), np.append(other, one), AND_OR)


def _arguments(trees: Trees, clauses: _Clauses) -> Arcs:
    head, phrases, is_relative = trees.head, trees.phrases, trees.has_role("relative_clause")
    is_plain = ~trees.has_pos("adp")
    is_agent = trees.is_among(trees.lowered, [wordlists.AGENT_WORD])[phrases.preposition]
    is_agent &= clauses.is_passive[phrases.head]
    stated = _together(
        _dependents(trees, trees.has_role("subject", "passive_subject") & is_plain, SUBJECT),
        _dependents(trees, trees.has_role("object") & is_plain, OBJ),
        _dependents(trees, trees.has_role("indirect_object") & is_plain, IOBJ),
        _arcs(
            phrases.token,
            phrases.head,
            np.where(is_agent, SUBJ, PREP),
            np.where(is_agent, NONE, phrases.preposition),
        ).only(trees.is_verb[phrases.head]),
    )

    # A relative pronoun stands for the noun that its clause modifies.
    ties = trees.is_among(trees.lowered, wordlists.RELATIVE_WORDS) & ~trees.has_role("marker")
    tied = stated.only(is_relative[stated.head] & ties[stated.token] & (stated.token < stated.head))

    # the bread I ate
    lacks_object = is_relative & trees.is_verb & clauses.has_subject
    lacks_object &= ~(clauses.has_object | clauses.has_clause | clauses.is_passive)
    lacks_object &= ~trees.among(np.append(tied.head, head[ties]))
    verbs = np.flatnonzero(lacks_object)
    verbs = verbs[~trees.is_among(trees.field("form"), wordlists.ADVERBIAL_NOUNS)[head[verbs]]]

    # the bread eaten, the man eating, stolen bread; but not drinking water
    modifies = trees.has_role("participle") | trees.has_role("adjective") & clauses.is_passive
    modifies &= trees.is_verb & ~clauses.has_subject & ~clauses.is_marked
    participles = np.flatnonzero(modifies)

    return _together(
        stated.only(trees.is_noun[stated.token]),
        _arcs(head[tied.head], tied.head, tied.relation, tied.preposition, is_stated=False),
        _arcs(head[verbs], verbs, OBJ, is_stated=False),
        _arcs(head[participles], participles, SUBJECT, is_stated=False),
    )


def _subjects(trees: Trees, clauses: _Clauses, subjects: Arcs) -> Iterator[Arcs]:
    """With each predicate that has them, or takes them from its head.

    A verb inherits a subject along conjuncts or from the verb that controls it, but not both ways.
    """
    is_conjunct, is_adjective = trees.has_role("conjunct"), trees.has_pos("adj")
    is_controlled = trees.has_role("complement") & ~clauses.has_object[trees.head]
    is_controlled &= is_adjective | trees.is_verb[trees.head]
    heirs = np.flatnonzero((is_conjunct | is_controlled) & ~clauses.has_subject)
    # she was given a book; with other verbs, a passive's object is mostly the parser's mistake
    gives = clauses.has_object & trees.is_among(trees.field("lemma"), wordlists.GIVING_VERBS)
    is_own = True
    while len(subjects.token):
        head = subjects.head
        voice = np.where(clauses.is_passive[head], np.where(gives[head], IOBJ, OBJ), SUBJ)
        named = subjects._replace(relation=np.where(is_adjective[head], PRED_ADJ, voice))
        yield named.only(trees.is_verb[head] | is_adjective[head])

        rows, places = _matches(head, trees.head[heirs])
        subjects, heir = subjects.only(rows), heirs[places]
        may_pass = subjects.is_stated & (is_own | is_conjunct[subjects.head] & is_conjunct[heir])
        subjects, is_own = subjects._replace(head=heir).only(may_pass | ~trees.is_verb[heir]), False


def _shared_objects(trees: Trees, clauses: _Clauses, objects: Arcs) -> Arcs:
    """buy and sell shares: the object is on the first verb in UD, and on the second in spaCy."""
    second = np.flatnonzero(trees.has_role("conjunct") & trees.is_verb)
    first, has_object = trees.head[second], clauses.has_object[second]
    is_pair = trees.is_verb[first] & (second - first == 2)
    is_pair &= has_object != clauses.has_object[first]
    owner = np.where(has_object, second, first)[is_pair]
    other = np.where(has_object, first, second)[is_pair]
    rows, pairs = _matches(objects.head, owner)
    shared = objects.only(rows)._replace(head=other[pairs])
    return shared.only(shared.token > second[is_pair][pairs])


def _modifiers(trees: Trees) -> Arcs:
    found = _together(
        _dependents(trees, trees.has_role("adjective"), AMOD),
        _dependents(trees, trees.has_role("compound"), COMPOUND),
        _dependents(trees, trees.has_role("possessor"), POSS),
        _arcs(trees.phrases.token, trees.phrases.head, NMOD, trees.phrases.preposition),
    )
    return found.only(trees.is_noun[found.head])


def _distinct(trees: Trees, arcs: Arcs) -> Arcs:
    """In reading order."""
    spelling = np.from_dlpack(pc.dictionary_encode(trees.lowered).indices)
    words = np.where(arcs.preposition == NONE, 0, spelling[trees.entry[arcs.preposition]])
    ends = (arcs.token.astype(np.int64) << 16) + trees.position[arcs.head]
    keys = (ends << 4 | arcs.relation) << len(spelling).bit_length() | words
    return arcs.only(np.unique(keys, return_index=True)[1])


def _dependents(trees: Trees, is_wanted: Array, relation: int) -> Arcs:
    tokens = np.flatnonzero(is_wanted)
    return _arcs(tokens, trees.head[tokens], relation)


def _arcs(
    token: Array, head: Array, relation: Any, preposition: Any = NONE, is_stated: bool = True
) -> Arcs:
    return Arcs(*np.broadcast_arrays(token, head, relation, preposition, is_stated))


def _together(*parts: Arcs) -> Arcs:
    return Arcs(*map(np.concatenate, zip(*parts, strict=True)))


def _matches(left: Array, right: Array) -> tuple[Array, Array]:
    """The places on each side of every pair of equal tokens, as a join finds them."""
    order = np.argsort(right, kind="stable")
    counts = np.bincount(right + 1, minlength=left.max(initial=0) + 2)
    rows = np.flatnonzero(counts[left + 1])
    sizes, firsts = counts[left[rows] + 1], np.searchsorted(right[order], left[rows])
    return np.repeat(rows, sizes), order[arrow.ranges(firsts, sizes)]
