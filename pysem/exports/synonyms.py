"""Synonyms for search engines, governed by the user's decisions."""

import csv
import json
import re
from collections import defaultdict
from pathlib import Path

from pysem.errors import PysemError
from pysem.exports import candidates
from pysem.exports.candidates import SynonymOptions
from pysem.progress import log
from pysem.spreadsheet import guarded
from pysem.store.database import Database

MAX_API_RULES = 10_000


def write_candidates(db: Database, options: SynonymOptions, draft: Path) -> int:
    found = candidates.sheet(db, options)
    with draft.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(found.columns)
        writer.writerows([guarded(c) if isinstance(c, str) else c for c in r] for r in found.rows)
    return len(found.rows)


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


def synonyms(
    db: Database, options: SynonymOptions, threshold: float | None
) -> dict[str, list[str]]:
    """Each word's accepted synonyms and the proposed ones. With `accepted_only`, the first."""
    proposed = (
        db.query("synonyms/nothing_proposed")
        if options.accepted_only
        else candidates.proposed(db, options, threshold)
    )
    pairs = candidates.with_decisions(db, proposed, options)
    found = dict(db.rows("exports/synonyms", candidates=pairs).rows)
    if options.accepted_only and not found:
        log.info("No pair has been accepted yet: see `pysem review --help`")
    return found


def _rules(db: Database, options: SynonymOptions) -> list[str]:
    """`word => word, synonym`: directed, so that synonyms of synonyms stay apart."""
    found, forms = synonyms(db, options, options.threshold), defaultdict(list)
    if not options.accepted_only and options.threshold is None:
        log.info("Without a review, only spellings and defined acronyms are written.")
        log.info("For more, see `pysem export candidates` and `pysem review`.")
    if options.inflections:
        words, pos = (
            sorted({*found, *(w for own in found.values() for w in own)}),
            list(options.pos),
        )
        attested = db.rows("exports/inflections", pos=pos).rows
        for word, form in attested + db.rows("exports/regular_forms", words=words, pos=pos).rows:
            forms[word].append(form)

    def spelled(words: list[str]) -> str:
        every = [form for word in words for form in (word, *forms.get(word, []))]
        return ", ".join(re.sub(r"([\\,=#])", r"\\\1", word) for word in dict.fromkeys(every))

    rules = []
    for word, others in found.items():
        # A search engine refuses a rule with a word of which its analyser leaves nothing.
        kept = [other for other in others if other != word and re.search(r"[^\W_]", other)]
        if kept and re.search(r"[^\W_]", word):
            rules.append(f"{spelled([word])} => {spelled([word, *kept])}")
    return rules
