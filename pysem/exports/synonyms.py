"""Synonyms for search engines and vocabularies, governed by the user's decisions."""

import csv
import json
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pysem import models
from pysem.errors import PysemError
from pysem.exports.acronyms import defined_acronyms
from pysem.exports.spreadsheet import guarded, unguarded
from pysem.readers import cells, side_tables
from pysem.resources import word_list
from pysem.store.arrow import columns_of
from pysem.store.database import Database

Synonyms = dict[str, list[str]]
_ALIASES = dict.fromkeys(["synonym", "neighbour", "neighbor", "word2"], "other") | {"word1": "word"}
_DECISIONS = {
    **dict.fromkeys(["accept", "accepted", "yes", "y", "true", "1"], "accept"),
    **dict.fromkeys(["reject", "rejected", "no", "n", "false", "0"], "reject"),
    "clear": "clear",
}


@dataclass(frozen=True)
class SynonymOptions:
    model: str | None = None
    pos: tuple[str, ...] = ("noun",)
    threshold: float | None = None
    limit: int = 3
    words: list[str] | None = None
    accepted_only: bool = False
    inflections: bool = False
    acronyms: bool = False


def review(db: Database, table: side_tables.Table) -> dict[str, int]:
    """Store the decisions of a table of `word, other, decision`. Returns how many of each kind."""
    decided: dict[tuple[str, str], str] = {}

    def note(row: dict[str, Any]) -> None:
        if not (given := cells.text(row.get("decision")).lower()):
            return
        if given not in _DECISIONS:
            raise ValueError(f"the decision {given!r} is none of accept, reject and clear")
        word, other = (unguarded(cells.word(row, column)).lower() for column in ("word", "other"))
        if decided.setdefault((word, other), _DECISIONS[given]) != _DECISIONS[given]:
            raise ValueError(f"decides {word!r} and {other!r} again, differently")

    side_tables.read_columns(table, ["word", "other", "decision"], _ALIASES, note)
    if not decided:
        raise PysemError("no row has a decision: write accept or reject in the column `decision`")
    rows = [(*pair, decision) for pair, decision in decided.items()]
    with db.transaction(), db.lend(decisions=columns_of(rows, "word", "other", "decision")):
        db.run("exports/review")
    return {kind: list(decided.values()).count(kind) for kind in ("accept", "reject", "clear")}


def write_candidates(db: Database, options: SynonymOptions, draft: Path) -> int:
    _find_candidates(db, options)
    found = db.rows("exports/for_review")
    listed = {row[:2] for row in found.rows}
    rows = found.rows + [
        (short, long, decision, "acronym", None, None)
        for short, long, decision in (_acronyms(db, options) if options.acronyms else [])
        if (short.lower(), long) not in listed
    ]
    with draft.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(found.columns)
        writer.writerows([guarded(c) if isinstance(c, str) else c for c in row] for row in rows)
    return len(rows)


def write_solr(db: Database, options: SynonymOptions, draft: Path) -> int:
    """Also the format of a `synonyms_path` file in Elasticsearch and OpenSearch."""
    rules = _rules(db, options)
    draft.write_text("".join(f"{rule}\n" for rule in rules), encoding="utf-8")
    return len(rules)


def write_elasticsearch(db: Database, options: SynonymOptions, draft: Path) -> int:
    """The body of a request to Elasticsearch's synonyms API."""
    rules = _rules(db, options)
    body = {"synonyms_set": [{"synonyms": rule} for rule in rules]}
    draft.write_text(json.dumps(body, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    return len(rules)


def write_skos(db: Database, options: SynonymOptions, draft: Path) -> int:
    """Turtle. An accepted word is an alternative label; an unreviewed one is only related."""
    found = _synonyms(db, options)
    accepted = set(db.select("select word, other from _reviews where decision = 'accept'").rows)
    lines = [
        "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .",
        "<urn:pysem:thesaurus> a skos:ConceptScheme .",
    ]
    words = sorted({*found, *(other for others in found.values() for other in others)})
    for word in words:
        facts = ["a skos:Concept", "skos:inScheme <urn:pysem:thesaurus>"]
        facts.append(f"skos:prefLabel {json.dumps(word, ensure_ascii=False)}@en")
        for other in found.get(word, []):
            facts.append(f"skos:related <urn:pysem:word:{quote(other, safe='')}>")
            if (word.lower(), other.lower()) in accepted:
                facts.append(f"skos:altLabel {json.dumps(other, ensure_ascii=False)}@en")
        lines.append(f"<urn:pysem:word:{quote(word, safe='')}> " + " ;\n    ".join(facts) + " .")
    draft.write_text("\n\n".join(lines) + "\n", encoding="utf-8")
    return len(words)


def _find_candidates(db: Database, options: SynonymOptions) -> None:
    db.run(
        "exports/candidates",
        model=models.find(db, "thesaurus", options.model).name,
        pos=list(options.pos),
        threshold=options.threshold,
        limit=options.limit,
        words=options.words and [word.lower() for word in options.words],
    )


def _acronyms(db: Database, options: SynonymOptions) -> list[tuple[str, str, str | None]]:
    """Each with its long form and any decision. Those that spell a word (`IS`) are left out."""
    decisions = {
        (w, o): d for w, o, d in db.select("select word, other, decision from _reviews").rows
    }
    common = db.select("select distinct word from _senses where is_common and tag_count > 0").rows
    unsafe = {*word_list("stop_words"), *(word for (word,) in common)}
    wanted = {word.lower() for word in options.words or []}
    return [
        (short, long, decisions.get((short.lower(), long)) or decisions.get((long, short.lower())))
        for short, long in sorted(defined_acronyms(db).items())
        if short.lower() not in unsafe and (not wanted or wanted & {short.lower(), long})
    ]


def _synonyms(db: Database, options: SynonymOptions) -> Synonyms:
    _find_candidates(db, options)
    found = defaultdict(list, db.rows("exports/synonyms", accepted_only=options.accepted_only).rows)
    for short, long, decision in _acronyms(db, options) if options.acronyms else []:
        if decision == "accept" or not (decision or options.accepted_only):
            found[short.lower()].append(long)
            found[long].append(short.lower())
    return {word: list(dict.fromkeys(others)) for word, others in sorted(found.items())}


def _rules(db: Database, options: SynonymOptions) -> list[str]:
    """`word => word, synonym`: directed, so that synonyms of synonyms stay apart."""
    forms = defaultdict(list)
    if options.inflections:
        for word, form in db.rows("exports/inflections", pos=list(options.pos)).rows:
            forms[word].append(form)

    def spelled(words: list[str]) -> str:
        every = []
        for word in words:
            first, space, last = word.rpartition(" ")  # a term inflects at its end
            every += [word, *(first + space + form for form in forms.get(last, []))]
        return ", ".join(re.sub(r"([\\,=#])", r"\\\1", word) for word in dict.fromkeys(every))

    rules = []
    for word, others in _synonyms(db, options).items():
        # A search engine refuses a rule with a word of which its analyser leaves nothing.
        kept = [other for other in others if other != word and re.search(r"[^\W_]", other)]
        if kept and re.search(r"[^\W_]", word):
            rules.append(f"{spelled([word])} => {spelled([word, *kept])}")
    return rules
