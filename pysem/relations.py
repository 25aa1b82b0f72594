"""The one table of grammatical relations. SQL has it as the view `_relations`."""

import re
from functools import lru_cache
from typing import NamedTuple

from pysem.errors import PysemError, one_of


class Relation(NamedTuple):
    """An X in a name or a heading stands for any preposition."""

    name: str
    predicate_pos: str
    noun_heading: str  # in the sketch of the noun
    predicate_heading: str  # in the sketch of the predicate
    example: str
    triple: str  # the example's noun and predicate
    # What Grefenstette's attribute has after the predicate; None if he does not use the relation.
    grefenstette_suffix: str | None = None
    has_preferences: bool = False
    is_mutual: bool = False  # each pair is stored in both orders
    aliases: str = ""


# fmt: off
RELATIONS = (
    Relation("subj", "verb", "subject of", "subjects", "the cook sang", "cook, sing",
             "-subj", has_preferences=True, aliases="subject nsubj"),
    Relation("obj", "verb", "object of", "objects", "the bread was eaten", "bread, eat",
             "-obj", has_preferences=True,
             aliases="object dobj direct_object nsubjpass nsubj_pass"),
    Relation("iobj", "verb", "indirect object of", "indirect objects", "give the dog a bone",
             "dog, give", "-iobj", aliases="indirect_object dative"),
    Relation("prep_X", "verb", "verbs X ~", "~ X …", "live in a house", "house, live as prep_in",
             "-iobj", has_preferences=True, aliases="obl_X"),
    Relation("amod", "adj", "adjectives", "modifies", "red wine", "wine, red",
             "", has_preferences=True),
    Relation("pred_adj", "adj", "is", "said of", "the wine is red", "wine, red"),
    Relation("compound", "noun", "noun modifiers", "modifies", "oak barrel", "barrel, oak", ""),
    Relation("poss", "noun", "possessors", "possesses", "the barrel's lid", "lid, barrel",
             aliases="nmod_poss"),
    Relation("nmod_X", "noun", "~ X …", "… X ~", "barrel of wine", "barrel, wine as nmod_of", ""),
    Relation("and_or", "noun", "and/or", "and/or", "bread and butter",
             "bread, butter; and butter, bread", is_mutual=True, aliases="conj and/or"),
)
# The relations that need no noun. They are in sketches and not in triples. The first heading is the
# head's, and the second the dependent's.
LINKS = (
    Relation("advmod", "", "adverbs", "modifies", "deeply concerned", "concerned, deeply"),
    Relation("infinitive", "", "~ to + verb", "… to ~", "decide to go", "decide, go"),
    Relation("gerund", "", "~ + -ing", "… ~ing", "keep going", "keep, go"),
    Relation("clause_X", "", "~ X + clause", "in a clause after … X", "decide that we go",
             "decide, go as clause_that"),
    Relation("ccomp", "", "~ + clause", "in a clause after", "say we go", "say, go"),
    Relation("adjprep_X", "", "~ X …", "adjectives X ~", "aware of the risk",
             "aware, risk as adjprep_of"),
    Relation("complement", "", "complements", "complement of", "seem odd", "seem, odd"),
    Relation("coordinated", "", "and/or", "and/or", "buy and sell", "buy, sell; and sell, buy",
             is_mutual=True),
)
# fmt: on
NAMES = ", ".join(relation.name for relation in RELATIONS)


@lru_cache(4096)
def _find(name: str, with_links: bool = False) -> tuple[str, Relation] | None:
    kinds = RELATIONS + LINKS * with_links
    by_name = {own: kind for kind in kinds for own in (kind.name, *kind.aliases.split())}
    name = re.sub(r"[\s:_-]+", "_", name.strip().lower())
    if name in by_name:
        return by_name[name].name, by_name[name]
    stem, _, preposition = name.partition("_")
    kind = by_name.get(f"{stem}_X") if re.match(r"\w", preposition) else None
    return (kind.name.replace("X", preposition), kind) if kind else None


def relation_named(name: str) -> str | None:
    """The relation's own name, from any of its spellings."""
    return found[0] if (found := _find(name)) else None


def require_relation(name: str) -> str:
    if relation := relation_named(name):
        return relation
    raise PysemError(f"there is no relation {name!r}; try subj, obj, amod, compound or prep_in")


def kind_of(relation: str) -> Relation:
    found = _find(relation)
    assert found
    return found[1]


def require_sketch_relation(name: str) -> str:
    """Of the triples or of the links."""
    found = _find(name, True)
    return found[0] if found else require_relation(name)


def require_role(role: str) -> str:
    one_of("role", role, ("noun", "predicate", "head", "dependent"))
    return role
