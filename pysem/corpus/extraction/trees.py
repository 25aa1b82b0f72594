"""One batch of trees, whichever front end made them, and what is true of each of its tokens."""

import itertools
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pysem.parsing import wordlists
from pysem.parsing.batch import ENTRY_FIELDS, POS_CODES, Array, Parsed
from pysem.store import arrow

Columns = dict[str, Any]
NONE = -1  # in place of a token

# What each label of UD v2, UD v1 and spaCy means here. Other subtypes go by their main type.
_LABELS = {
    "other": "dep compound:prt nsubj:outer csubj:outer",
    "subject": "nsubj csubj expl",
    "passive_subject": "nsubj:pass nsubjpass csubj:pass csubjpass",
    "object": "obj dobj",
    "indirect_object": "iobj dative",
    "oblique": "obl nmod",
    "agent": "obl:agent nmod:agent agent",
    "case": "case",
    "preposition": "prep",
    "prepositional_object": "pobj",
    "adjective": "amod",
    "compound": "compound nn",
    "possessor": "nmod:poss poss",
    "conjunct": "conj",
    "relative_clause": "acl:relcl relcl rcmod",
    "participle": "acl",
    "complement": "xcomp acomp",
    "clause": "ccomp",
    "copula": "cop",
    "auxiliary": "aux",
    "passive_auxiliary": "aux:pass auxpass",
    "marker": "mark",
}
_ROLES = {role: np.uint32(1 << bit) for bit, role in enumerate(_LABELS)}
_ROLE_OF = {label: _ROLES[role] for role, labels in _LABELS.items() for label in labels.split()}


class Phrases(NamedTuple):
    """Each noun or pronoun that has a preposition, with the word that the phrase modifies."""

    token: Array
    head: Array
    preposition: Array


class Trees:
    """Tokens are numbered through the batch. A root is its own head, and has no role."""

    def __init__(self, parsed: Parsed) -> None:
        self.parsed, self.entry = parsed, parsed.entry_ids
        # NumPy would widen these anew whenever they serve as indexes.
        self._entry, self.head = self.entry.astype(np.intp), parsed.parents().astype(np.intp)
        self.size = len(self.entry)
        self.sentence = parsed.sentence_of_token()
        firsts = parsed.bounds[:-1].astype(np.int32).take(self.sentence)
        self.position = (np.arange(1, self.size + 1, dtype=np.int32) - firsts).astype(np.int16)

        fields = arrow.texts(list(itertools.chain.from_iterable(parsed.entries)))
        starts = np.arange(0, len(fields), len(ENTRY_FIELDS))
        self.entries = arrow.table(
            {name: fields.take(arrow.array(starts + at)) for at, name in enumerate(ENTRY_FIELDS)}
        )
        self.lowered = pc.utf8_lower(self.field("form"))
        self._pos = (np.uint16(1) << parsed.entry_pos.astype(np.uint16)).take(self.entry)
        self.is_noun, self.is_verb = self.has_pos("noun", "name"), self.has_pos("verb")
        # The lesser parts of a name count as no word.
        self.is_word = ~self.is_among(self.field("word"), [""])

        other = _ROLES["other"]
        roles = [_ROLE_OF.get(own, _ROLE_OF.get(own.split(":")[0], other)) for own in parsed.labels]
        self._role = np.array(roles, np.uint32).take(parsed.label_ids)
        self._role[parsed.heads == 0] = other

    def field(self, name: str) -> pa.Array:
        """With an element for each entry."""
        return self.entries[name].chunk(0)

    def where(self, is_true: pa.Array) -> Array:
        """From a truth about each entry to one about each token."""
        return arrow.truths(is_true).take(self._entry, mode="clip")  # which checks nothing

    def is_among(self, field: pa.Array, words: Iterable[str]) -> Array:
        return self.where(pc.is_in(field, arrow.texts(list(words))))

    def has_pos(self, *kinds: str) -> Array:
        return self._pos & sum(1 << POS_CODES[kind] for kind in kinds) > 0

    def has_role(self, *roles: str) -> Array:
        return self._role & sum(map(_ROLES.__getitem__, roles)) > 0

    def governs(self, *roles: str) -> Array:
        """Whether a token has a dependent in one of these roles."""
        return self.among(self.head[self.has_role(*roles)])

    def among(self, tokens: Array) -> Array:
        marks = np.zeros(self.size, bool)
        marks[tokens] = True
        return marks

    def nearest_before(self, is_wanted: Array, is_first: bool) -> Array:
        """For each token, the first or the last of its wanted dependents that stand before it."""
        wanted = np.flatnonzero(is_wanted)
        wanted = wanted[wanted < self.head[wanted]][:: 1 if is_first else -1]
        heads, places = np.unique(self.head[wanted], return_index=True)
        found = np.full(self.size, NONE, np.int32)
        found[heads] = wanted[places]
        return found

    def named(self, names: list[str], kinds: Array, words: Array) -> pa.Array:
        """Each relation's name, with the word of a token after it unless that is `NONE`."""
        entries = np.where(words == NONE, NONE, self.entry[words]).astype(np.int64)
        keys, numbers = np.unique((entries + 1) * len(names) + kinds, return_inverse=True)
        used = np.maximum(keys // len(names) - 1, 0)
        spelled = zip(keys.tolist(), self.lowered.take(arrow.array(used)).to_pylist(), strict=True)
        whole = [names[key % len(names)] + word * (key >= len(names)) for key, word in spelled]
        return arrow.texts(whole).take(arrow.array(numbers))

    @cached_property
    def ends_in_ing(self) -> Array:
        return self.where(pc.ends_with(self.lowered, wordlists.ACTIVE_ENDING))

    @cached_property
    def case_marker(self) -> Array:
        return self.nearest_before(self.has_role("case"), is_first=True)

    @cached_property
    def phrases(self) -> Phrases:
        head, is_conjunct = self.head, self.has_role("conjunct")

        # spaCy: the preposition heads the noun. It may hang on another: out of, in X and on Y.
        leads = self.has_role("preposition", "agent", "indirect_object", "conjunct")
        nouns = np.flatnonzero(self.has_role("prepositional_object") & leads[head])
        own = head[nouns]
        outer = np.where((leads & self.has_pos("adp"))[head[own]], head[own], own)
        headed = Phrases(nouns, head[outer], np.where(is_conjunct[own], own, outer))

        # UD: the noun heads the preposition.
        is_oblique = self.has_role("oblique", "agent")
        is_phrase = is_oblique | is_conjunct & is_oblique[head]
        nouns = np.flatnonzero(is_phrase & (self.case_marker != NONE) & ~self.governs("copula"))
        first = np.where(is_conjunct[nouns], head[nouns], nouns)
        marked = Phrases(nouns, head[first], self.case_marker[nouns])

        both = Phrases(*map(np.concatenate, zip(headed, marked, strict=True)))
        has_letters = self.where(pc.not_equal(self.lowered, pc.utf8_upper(self.field("form"))))
        return Phrases(*(column[has_letters[both.preposition]] for column in both))
