"""The relations in a batch of trees that need no noun.

The labels are spaCy's and UD's. In UD a preposition depends on its noun, and every conjunct on the
first.
"""

import numpy as np
import pyarrow.compute as pc

from pysem.corpus.extraction.trees import NONE, Columns, Trees
from pysem.parsing import wordlists
from pysem.parsing.batch import Array

_LINKING = "advmod xcomp ccomp acl acomp attr oprd conj obl nmod"


def links(trees: Trees) -> Columns:
    parsed, head = trees.parsed, trees.head
    main_types = np.array([label.split(":")[0] for label in parsed.labels], object)

    def labelled(labels: str, tokens: Array | slice = slice(None)) -> Array:
        return np.isin(main_types, labels.split()).take(parsed.label_ids[tokens])

    counts = trees.is_word & ~trees.is_among(trees.lowered, wordlists.QUESTION_ADVERBS)
    counts &= ~trees.has_pos("punct", "pron", "num") & ~labelled("det compound cc")
    is_linked = counts & counts[head] & (parsed.heads > 0)
    is_function_word = trees.has_pos("adp", "part", "conj")
    is_function_word |= trees.is_among(trees.lowered, ["that"])
    marks = counts & is_function_word & labelled("aux mark case")

    own = np.flatnonzero(is_linked & labelled(_LINKING))
    own = own[trees.has_pos("verb", "adj", "adv", "noun")[head[own]]]
    heads, marker = head[own], trees.nearest_before(marks, is_first=False)[own]

    def marked(*words: str) -> Array:
        return (marker != NONE) & trees.is_among(trees.lowered, words)[marker]

    is_verb, is_adjective = trees.has_pos("verb", "aux")[own], trees.has_pos("adj")
    of_noun, of_verb = trees.has_pos("noun")[heads], trees.is_verb[heads]
    is_alike = parsed.entry_pos[trees.entry[own]] == parsed.entry_pos[trees.entry[heads]]
    rules = {  # the first that fits
        "advmod": labelled("advmod", own) & trees.has_pos("adv")[own] & ~of_noun,
        "coordinated": labelled("conj", own) & is_alike & ~of_noun,
        "infinitive": labelled("xcomp ccomp acl", own) & marked("to") & is_verb,
        "clause_": labelled("ccomp acl", own) & marked("that", "whether", "if"),
        "adjprep_": labelled("obl nmod", own) & is_adjective[heads] & (marker != NONE),
        "ccomp": labelled("ccomp", own) & (of_verb | is_adjective[heads]) & is_verb,
        "gerund": labelled("xcomp", own) & is_verb & trees.ends_in_ing[own],
        "complement": labelled("acomp attr oprd xcomp ccomp", own)
        & of_verb
        & (is_adjective | trees.is_noun)[own],
    }
    names = list(rules)
    kinds = np.select(list(rules.values()), range(len(names)), NONE)
    words = np.where(np.array([name.endswith("_") for name in names])[kinds], marker, NONE)
    is_mutual = kinds == names.index("coordinated")

    # spaCy: aware of the risk, where the preposition heads the noun.
    nouns = np.flatnonzero(is_linked & labelled("pobj") & trees.is_noun)
    nouns = nouns[(is_function_word & is_linked & is_adjective[head])[head[nouns]]]
    of_adjective = np.full(len(nouns), names.index("adjprep_"))

    found = np.concatenate(
        [
            (heads, own, kinds, words),
            [column[is_mutual] for column in (own, heads, kinds, words)],
            (head[head[nouns]], nouns, of_adjective, head[nouns]),
        ],
        axis=1,
    )
    is_plain = trees.where(pc.ascii_is_alpha(trees.lowered))
    found = found[:, (found[2] != NONE) & ((found[3] == NONE) | is_plain[found[3]])]
    heads, own, kinds, words = found[:, np.lexsort((found[1], found[0]))]
    return {
        "sentence_id": trees.sentence[own],
        "head": trees.position[heads],
        "dependent": trees.position[own],
        "head_form_id": trees.entry[heads],
        "dependent_form_id": trees.entry[own],
        "relation": trees.named(names, kinds, words),
    }
