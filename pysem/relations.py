"""The names of the grammatical relations."""

import re
from functools import lru_cache

from pysem.errors import PysemError

_ALIASES = {
    **dict.fromkeys(["object", "dobj", "direct_object", "nsubjpass", "nsubj_pass"], "obj"),
    **dict.fromkeys(["subject", "nsubj"], "subj"),
    **dict.fromkeys(["indirect_object", "dative"], "iobj"),
    **dict.fromkeys(["conj", "and/or"], "and_or"),
    "nmod_poss": "poss",
}
_KNOWN = re.compile(r"subj|obj|iobj|amod|pred_adj|compound|poss|and_or|(?:prep|nmod)_\w\S*")


@lru_cache(4096)
def relation_named(name: str) -> str | None:
    name = re.sub(r"[\s:_-]+", "_", name.strip().lower())
    name = _ALIASES.get(name, re.sub("^obl_", "prep_", name))
    return name if _KNOWN.fullmatch(name) else None


def require_relation(name: str) -> str:
    if relation := relation_named(name):
        return relation
    raise PysemError(f"there is no relation {name!r}; try subj, obj, amod, compound or prep_in")


def predicate_pos(relation: str) -> str:
    if relation in ("subj", "obj", "iobj") or relation.startswith("prep_"):
        return "verb"
    return "adj" if relation in ("amod", "pred_adj") else "noun"
