"""The vocabulary as SKOS, in Turtle.

Words lie under topics and WordNet's concepts, and are related only to words. So no related pair is
also a broader one, which SKOS forbids.
"""

import json
from collections import defaultdict
from pathlib import Path
from urllib.parse import quote

from pysem.exports import reviewing
from pysem.exports.candidates import SynonymOptions
from pysem.exports.synonyms import synonyms
from pysem.models import registry
from pysem.store.database import Database

_SCHEME = "<urn:pysem:thesaurus>"


def write_skos(db: Database, options: SynonymOptions, draft: Path) -> int:
    """An accepted word is an alternative label; an unreviewed one is only related."""
    concepts: dict[str, dict[str, None]] = defaultdict(dict)

    def concept(scheme: str, key: str, label: str) -> str:
        name = f"<urn:pysem:{scheme}:{quote(key, safe='')}>"
        facts = ("a skos:Concept", f"skos:inScheme {_SCHEME}", f"skos:prefLabel {_text(label)}")
        concepts[name] |= dict.fromkeys(facts)
        return name

    decisions = reviewing.stored(db)
    for word, others in synonyms(db, options, options.sheet_threshold).items():
        facts = concepts[concept("word", word, word)]
        for other in others:
            if other != word:
                facts[f"skos:related {concept('word', other, other)}"] = None
                if decisions.get((word, other)) == "accept":
                    facts[f"skos:altLabel {_text(other)}"] = None
    for word, scheme, key, label in [] if options.accepted_only else _broader(db, options):
        if not options.words or word in options.words:
            above = concept(scheme, key, label)
            concepts[above][f"skos:topConceptOf {_SCHEME}"] = None
            concepts[concept("word", word, word)][f"skos:broader {above}"] = None
    lines = [
        "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .",
        f"{_SCHEME} a skos:ConceptScheme .",
        *(f"{name} " + " ;\n    ".join(facts) + " ." for name, facts in sorted(concepts.items())),
    ]
    draft.write_text("\n\n".join(lines) + "\n", encoding="utf-8")
    return len(concepts)


def _broader(db: Database, options: SynonymOptions) -> list[tuple[str, ...]]:
    if {"noun", "name"}.isdisjoint(options.pos):
        return []
    placing = registry.with_senses(db)
    thesaurus = registry.use(db, "thesaurus", options.model).name
    return db.rows(
        "exports/broader", thesaurus=thesaurus, preferences=placing and placing.name
    ).rows


def _text(label: str) -> str:
    return f"{json.dumps(label, ensure_ascii=False)}@en"
