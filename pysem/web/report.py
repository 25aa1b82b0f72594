"""The workbench as one offline page, with a part of the data in it."""

import base64
import gzip
import hashlib
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from pysem.errors import PysemError
from pysem.exports.output import output_file
from pysem.models import registry
from pysem.query import browsing, keywords, neighbours
from pysem.query.subcorpus import subcorpus
from pysem.store.database import Database
from pysem.store.session import Relation
from pysem.web.front import FOLDER, POLICY, as_json

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\S+)";\n', re.MULTILINE)
_LISTED = 200  # terms and topics


def write_report(
    db: Database,
    path: Path,
    thesaurus: str | None,
    preferences: str | None,
    word_count: int,
    title: str | None,
) -> None:
    if not db.value("select count(*) from _documents"):
        raise PysemError("the corpus is empty: add text with `pysem add`")
    chosen = {
        kind: registry.use(db, kind, name).name if name or registry.every(db, kind) else None
        for kind, name in (("thesaurus", thesaurus), ("preferences", preferences))
    }
    registry.note_behind(db, registry.every(db))  # the overview has them all
    with output_file(db, path) as draft:
        overview = browsing.overview(db) | {"chosen": chosen} | ({"title": title} if title else {})
        draft.write_text(_page({"overview": overview, **_data(db, chosen, word_count)}), "utf-8")


def _data(db: Database, chosen: dict[str, str | None], word_count: int) -> dict[str, Any]:
    """Each part has its columns, and its rows by the number of their word."""
    whole, shown = subcorpus(db, None), db.step("report/words", words=word_count)
    hits = db.keep([whole.only(db.query("report/hits", shown=shown))])
    pairs = db.step("search/pairs_at", hits=hits)
    collocations = db.step("report/collocations", shown=shown, pairs=pairs)
    places = db.step("report/places", hits=hits, pairs=pairs, collocations=collocations)
    parts = {
        "entries": shown,
        "forms": db.query("report/forms", shown=shown),
        "similar": db.query("report/neighbours", shown=shown, thesaurus=chosen["thesaurus"]),
        "sketch": db.query("report/sketches", collocations=collocations),
        "lines": db.query("report/lines", places=places),
        "senses": db.query("report/senses", shown=shown, preferences=chosen["preferences"]),
        "classes": db.query("report/classes", shown=shown, preferences=chosen["preferences"]),
        "sentences": db.query("report/sentences", places=places),
    }
    data = {name: _by_first_column(db, part) for name, part in parts.items()}
    concepts = sorted({row[1] for own in data["classes"]["rows"].values() for row in own})
    topics = chosen["thesaurus"] and neighbours.topics(db, None, chosen["thesaurus"], _LISTED)
    return {
        "parts": data,
        "parents": browsing.parents(db, concepts),
        "terms": keywords.terms(whole, None, _LISTED).dicts(),
        "topics": topics.dicts() if topics else [],
    }


def _by_first_column(db: Database, part: Relation) -> dict[str, Any]:
    found, rows = db.fetch(part), defaultdict(list)
    for row in found.rows:
        rows[row[0]].append(row[1:])
    return {"columns": found.columns[1:], "rows": rows}


def _page(data: dict[str, Any]) -> str:
    """The data is packed as Base64, so the corpus's text can never be taken for markup."""
    script, style = "".join(_modules("offline.js", {}).values()), _text("style.css")
    policy = POLICY.replace("script-src 'self'", f"script-src {_hashed(script)}")
    policy = policy.replace("style-src 'self'", f"style-src {_hashed(style)}")
    packed = base64.b64encode(gzip.compress(as_json(data), 4, mtime=0)).decode()
    meta = f'<meta http-equiv="Content-Security-Policy" content="{policy.replace(_SELF, _NONE)}">'
    scripts = f'<script id="data" type="text/plain">{packed}</script>\n<script type="module">'
    return (
        _text("index.html")
        .replace('<link rel="stylesheet" href="style.css">', f"{meta}\n<style>{style}</style>")
        .replace('<script type="module" src="live.js">', scripts + script)
    )


_SELF, _NONE = "'self'", "'none'"


def _modules(name: str, found: dict[str, str]) -> dict[str, str]:
    """A module after those that it imports. A page from a file cannot load others."""
    if name not in found:
        for other in _IMPORT.findall(text := _text(name)):
            _modules(other, found)
        found[name] = re.sub(r"(?m)^export ", "", _IMPORT.sub("", text))
    return found


def _text(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def _hashed(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
