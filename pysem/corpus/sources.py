"""Decide which inputs are new, which are known, and which replace what is stored."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pysem.readers.inputs import STDIN, Input
from pysem.store.arrow import columns_of
from pysem.store.database import Database


@dataclass
class Plan:
    to_read: list[tuple[int, Input, dict[str, Any]]] = field(default_factory=list)
    outdated: list[int] = field(default_factory=list)  # sources
    paths: set[tuple[str, int]] = field(default_factory=set)
    unchanged: int = 0


def plan(db: Database, inputs: Iterable[tuple[Input, dict[str, Any]]]) -> Plan:
    """A file is known by its content, wherever it lies.

    Each input comes with the options that the user gave for it. A known file is read again if
    those differ from the ones it was read with; the options not given again carry over.
    """
    stored = db.execute("select source_id, digest, options from _sources").fetchall()
    by_digest = {digest: source_id for source_id, digest, _ in stored}
    options = {source_id: json.loads(text) for source_id, _, text in stored}
    before = dict(db.execute("select path, source_id from _paths").fetchall())
    paths, displaced, result = dict(before), set[int](), Plan()
    next_id = max(options, default=0) + 1
    archives, seen, met = set[str](), set[str](), set[int]()
    for item, given in inputs:
        known = by_digest.get(item.digest)
        earlier = options.get(known or before.get(item.source, 0), {})
        wanted = {key: value for key, value in earlier.items() if key != "mentioning"} | given
        # Of two files with the same content, the first speaks for both.
        if known and (wanted == earlier or known in met):
            result.unchanged += 1
        else:
            if known:
                result.outdated.append(known)
                paths = {path: next_id if at == known else at for path, at in paths.items()}
            known = by_digest[item.digest] = next_id
            options[known] = wanted
            result.to_read.append((known, item, wanted))
            next_id += 1
        if item.source != STDIN:
            displaced.add(paths.get(item.source, known))
            paths[item.source] = known
        seen.add(item.source)
        met.add(known)
        archives.update(item.archives)

    for path in [p for p in paths if p not in seen and _archive_of(p, archives)]:
        displaced.add(paths.pop(path))
    # Content whose place is taken goes, unless it is also that of a file that still exists.
    alive = {at for path, at in paths.items() if at in displaced and _exists(path)} | met
    result.outdated += displaced - alive
    result.paths = {(path, at) for path, at in paths.items() if at not in displaced - alive}
    return result


def record(db: Database, plan: Plan) -> None:
    if plan.to_read:
        rows = [
            (source_id, item.digest, json.dumps(options), bool(options.get("dedupe")))
            for source_id, item, options in plan.to_read
        ]
        db.append("_sources", columns_of(rows, "source_id", "digest", "options", "is_deduped"))
    db.execute("delete from _paths")
    if plan.paths:
        db.append("_paths", columns_of(sorted(plan.paths), "path", "source_id"))


def _archive_of(path: str, archives: set[str]) -> bool:
    return bool(archives) and any(str(parent) in archives for parent in Path(path).parents)


def _exists(path: str) -> bool:
    """Whether the file, or the archive that it was in, is still there."""
    return any(place.is_file() for place in (Path(path), *Path(path).parents))
