"""pysem's parts of speech for the tags that other tools write."""

import re
from functools import cache

from pysem.parsing.tagger import POS_OF_TAG

_UNIVERSAL = {
    **{tag: tag.lower() for tag in "NOUN VERB ADJ ADV AUX PRON DET ADP NUM PART PUNCT".split()},
    **dict.fromkeys(["CONJ", "CCONJ", "SCONJ"], "conj"),
    **dict.fromkeys(["X", "SYM", "INTJ"], "other"),
    "PROPN": "name",
}
_TREETAGGER = {"NP": "NNP", "NPS": "NNPS", "PP": "PRP", "PP$": "PRP$", "SENT": ".", "IN/that": "IN"}


# The main types of UD v2 and v1, and spaCy's.
_LABELS = """acl acomp advcl advmod agent amod appos attr aux auxpass case cc ccomp clf compound
conj cop csubj csubjpass dative dep det discourse dislocated dobj expl fixed flat foreign
goeswith intj iobj list mark meta mwe name neg nmod nn npadvmod nsubj nsubjpass nummod obj obl
oprd orphan parataxis pcomp pobj poss possessive preconj predet prep prt quantmod rcmod relcl
remnant reparandum vocative xcomp"""


def is_known_label(label: str) -> bool:
    """CoNLL-X has labels in capitals, some of which spell UD's with another meaning."""
    return label.partition(":")[0] in _LABELS.split()


@cache
def read_tag(tag: str) -> tuple[str | None, str | None]:
    """The part of speech and Penn tag for a Universal, Penn or TreeTagger tag, where known."""
    if tag in _UNIVERSAL:
        return _UNIVERSAL[tag], None
    penn = _TREETAGGER.get(tag) or re.sub(r"^V[VH](?=[DGNPZ]?$)", "VB", tag)
    return (POS_OF_TAG[penn], penn) if penn in POS_OF_TAG else (None, None)
