"""Gather the report's data, and put it in one page with its style and script."""

import json
from pathlib import Path
from typing import Any

from pysem.errors import PysemError
from pysem.exports.output import output_file
from pysem.models import registry
from pysem.store.database import Database

_FOLDER = Path(__file__).parent


def write_report(
    db: Database, path: Path, thesaurus: str | None, preferences: str | None, word_count: int
) -> None:
    if not db.value("select count(*) from _documents"):
        raise PysemError("the corpus is empty: add text with `pysem add`")
    chosen = {
        kind: registry.use(db, kind, name).name if name or registry.every(db, kind) else None
        for kind, name in (("thesaurus", thesaurus), ("preferences", preferences))
    }
    registry.note_behind(db, registry.every(db))  # the overview has them all
    with output_file(db, path) as draft:
        data = {
            "title": db.path.name,
            **chosen,
            **_overview(db),
            **_explorer(db, chosen, word_count),
        }
        # With no `<` in it, the corpus's text can neither end the script element nor begin a tag.
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
        page = (_FOLDER / "page.html").read_text(encoding="utf-8")
        for name in ("page.css", "charts.js", "explorer.js"):
            page = page.replace(f"/* {name} */", (_FOLDER / name).read_text(encoding="utf-8"))
        draft.write_text(page.replace("/* data */", text), encoding="utf-8")


def _overview(db: Database) -> dict[str, Any]:
    rates = """select gold, model, rank_from, rank_to, covered, hits, chance_rate * words
        from hit_rates where pos = 'noun' and covered > 0 order by gold, model, rank_from"""
    return {
        "info": dict(db.rows("query/info").rows),
        "models": [
            [model.name, model.kind, model.is_current, model.facts, model.settings.get("where")]
            for model in registry.every(db)
        ],
        "rates": db.select(rates).rows,
        "iterations": db.select(
            "select model, iteration, change from iterations order by all"
        ).rows,
        "results": db.select("from results order by task, dataset, value desc").dicts(),
    }


def _explorer(db: Database, chosen: dict[str, str | None], word_count: int) -> dict[str, Any]:
    """A word is its text, part of speech and count, then a list for each part of its page."""
    shown = db.step("report/words", thesaurus=chosen["thesaurus"], words=word_count)
    words: list[list[Any]] = [[*row, [], [], [], []] for _, *row in db.fetch(shown).rows]
    parts = (
        db.query("report/neighbours", shown=shown, thesaurus=chosen["thesaurus"]),
        db.query("report/sketches", shown=shown),
        db.query("report/lines", examples=db.step("report/examples", shown=shown)),
        db.query("report/classes", shown=shown, preferences=chosen["preferences"]),
    )
    for place, part in enumerate(parts, 3):
        for word, *row in db.fetch(part).rows:
            words[word][place].append(row)
    concepts = sorted({row[1] for word in words for row in word[6]})
    return {
        "words": words,
        "parents": dict(db.rows("report/parents", concepts=concepts or [""]).rows),
    }
