"""Synonyms for search engines and vocabularies, governed by the user's decisions."""

import csv
import json
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from pysem.errors import PysemError
from pysem.exports import reviewing
from pysem.exports.acronyms import Acronym, defined_acronyms
from pysem.models import registry
from pysem.models.registry import Model
from pysem.progress import log
from pysem.spreadsheet import guarded
from pysem.store.database import Database
from pysem.store.session import Relation

Synonyms = dict[str, list[str]]
MAX_API_RULES = 10_000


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


def write_candidates(db: Database, options: SynonymOptions, draft: Path) -> int:
    found = db.rows(
        "exports/for_review", candidates=_candidates(db, _proposed(db, options), options)
    )
    listed = {frozenset(row[:2]) for row in found.rows if row[4]}
    acronyms = [
        (acronym.short, acronym.long, decision, True, "acronym", acronym.definitions, None)
        for acronym, decision in _acronyms(db, options)
        if frozenset(acronym[:2]) not in listed
    ]
    listed = {frozenset(row[:2]) for row in acronyms}
    rows = [row for row in found.rows if frozenset(row[:2]) not in listed]
    rows += sorted(acronyms, key=lambda row: -row[5])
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
    if len(rules) > MAX_API_RULES:
        raise PysemError(
            f"that is {len(rules):,} rules, and Elasticsearch takes {MAX_API_RULES:,} in a set:"
            " raise --threshold, or export solr for a synonyms_path file"
        )
    body = {"synonyms_set": [{"synonyms": rule} for rule in rules]}
    draft.write_text(json.dumps(body, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    return len(rules)


def write_skos(db: Database, options: SynonymOptions, draft: Path) -> int:
    """Turtle. An accepted word is an alternative label; an unreviewed one is only related."""
    found = _synonyms(db, options)
    accepted = {pair for pair, said in reviewing.stored(db).items() if said == "accept"}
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


def settle_directions(db: Database) -> None:
    """Version 1.0 let an acceptance hold both ways where the default thesaurus proposed both."""
    if db.value("select count(*) from _reviews") and (models := registry.every(db, "thesaurus")):
        proposed = _proposed(db, SynonymOptions(), models[0])
        both = db.step("exports/proposed_back", proposed=proposed)
        db.update("_reviews", "rowid", ["both_ways"], both)


def _proposed(db: Database, options: SynonymOptions, model: Model | None = None) -> Relation:
    name = (model or registry.use(db, "thesaurus", options.model)).name
    close = db.step("exports/close_words", model=name, pos=list(options.pos), limit=options.limit)
    threshold, is_usual = options.threshold, options.threshold is None
    if is_usual:
        [(threshold,)] = db.rows("exports/usual_threshold", close_words=close).rows
        if threshold and not model:
            log.info(f"The threshold is {threshold:.3f}; --threshold sets another")
    return db.query(
        "exports/proposed", close_words=close, threshold=threshold, keeps_synonyms=is_usual
    )


def _candidates(db: Database, proposed: Relation, options: SynonymOptions) -> Relation:
    return db.step("exports/candidates", proposed=proposed, words=options.words)


def _acronyms(db: Database, options: SynonymOptions) -> list[tuple[Acronym, str | None]]:
    """Those that are asked for, each with any decision on it, in either direction."""
    decisions, wanted = reviewing.stored(db), set(options.words or [])
    decisions = {(other, word): said for (word, other), said in decisions.items()} | decisions
    return [
        (acronym, decisions.get(acronym[:2]))
        for acronym in (defined_acronyms(db) if options.acronyms else [])
        if not wanted or wanted & {acronym.short, acronym.long}
    ]


def _synonyms(db: Database, options: SynonymOptions) -> Synonyms:
    """With `accepted_only`, no model has a say."""
    proposed = (
        db.query("exports/nothing_proposed") if options.accepted_only else _proposed(db, options)
    )
    candidates = _candidates(db, proposed, options)
    found = defaultdict(list, db.rows("exports/synonyms", candidates=candidates).rows)
    one_way = set(db.select("select other, word from _reviews where not both_ways").rows)
    for (short, long, _, is_safe), decision in _acronyms(db, options):
        if decision == "accept" or (is_safe and not decision and not options.accepted_only):
            for word, other in {(short, long), (long, short)} - one_way:
                found[word].append(other)
    if options.accepted_only and not found:
        log.info("No pair has been accepted yet: see `pysem review --help`")
    elif any(row["decision"] is None for row in db.fetch(candidates).dicts()):
        log.info("This has unreviewed pairs, most of them related words and no synonyms.")
        log.info("For a search index, review `pysem export candidates` and give --accepted-only.")
    return {word: list(dict.fromkeys(others)) for word, others in sorted(found.items())}


def _rules(db: Database, options: SynonymOptions) -> list[str]:
    """`word => word, synonym`: directed, so that synonyms of synonyms stay apart."""
    forms = defaultdict(list)
    if options.inflections:
        for word, form in db.rows("exports/inflections", pos=list(options.pos)).rows:
            forms[word].append(form)

    def spelled(words: list[str]) -> str:
        every = [form for word in words for form in (word, *forms.get(word, []))]
        return ", ".join(re.sub(r"([\\,=#])", r"\\\1", word) for word in dict.fromkeys(every))

    rules = []
    for word, others in _synonyms(db, options).items():
        # A search engine refuses a rule with a word of which its analyser leaves nothing.
        kept = [other for other in others if other != word and re.search(r"[^\W_]", other)]
        if kept and re.search(r"[^\W_]", word):
            rules.append(f"{spelled([word])} => {spelled([word, *kept])}")
    return rules
