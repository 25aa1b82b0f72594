"""Decide which inputs are new, which are known, and which replace what is stored.

A source is one content, known by its digest wherever it lies. Several paths may lead to it.
"""

import itertools
import json
import os
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pysem.progress import log
from pysem.readers.inputs import STDIN, Input, unreadable
from pysem.store.arrow import columns_of
from pysem.store.database import Database

Options = dict[str, Any]
_FOR_ONE_COMMAND = ("parser", "lemmas", "mentioning")  # these cannot carry over to a new reading


class Plan:
    """Changes to the sources, gathered first and then stored."""

    def __init__(self, db: Database) -> None:
        stored = db.select("select source_id, digest, options from _sources").rows
        self._by_digest = {digest: source_id for source_id, digest, _ in stored}
        self._options = {source_id: json.loads(text) for source_id, _, text in stored}
        self._before: dict[str, int] = dict(db.select("select path, source_id from _paths").rows)
        self.paths = dict(self._before)
        self.to_read: list[tuple[int, Input, Options]] = []
        self.outdated: list[int] = []
        self.unchanged = 0
        self._new_ids = itertools.count(max(self._options, default=0) + 1)
        self._met: set[int] = set()
        self._renamed: list[tuple[int, str, str]] = []

    def add(self, inputs: Iterable[tuple[Input, Options]]) -> None:
        """Each input comes with the options that the user gave for it."""
        archives, seen = set[str](), set[str]()
        for item, given in inputs:
            source_id = self._source_for(item, given)
            self._met.add(source_id)
            if item.source != STDIN and not item.fault:  # a damaged file replaces nothing
                self.paths[item.source] = source_id
                if unread := self._by_digest.pop(unreadable(item.source), None):
                    self.outdated.append(unread)
            seen.add(item.source)
            archives.update(item.archives)
        gone = [p for p in self.paths.keys() - seen if archives & set(map(str, Path(p).parents))]
        self.vacate(gone)
        self._note_namesakes()

    def vacate(self, paths: Iterable[str]) -> None:
        """Forget these paths. Content that has lost a path goes, unless another file has it."""
        for path in paths:
            self.paths.pop(path, None)
        homes = defaultdict(list)
        for path, source_id in self.paths.items():
            homes[source_id].append(path)
        for path, source_id in self._before.items():
            if self.paths.get(path) == source_id or source_id in self.outdated:
                continue
            if home := next(filter(exists, homes[source_id]), None):
                self._renamed.append((source_id, path, home))
            elif source_id not in self._met:
                self.outdated.append(source_id)

    def store(self, db: Database) -> None:
        """Also puts the documents of the outdated sources in `doomed`."""
        db.run("corpus/doom_sources", source_ids=self.outdated)
        for source_id, old, new in self._renamed:
            db.run("corpus/rename", source_id=source_id, old=old, new=new)
        if rows := [
            (source_id, item.digest, json.dumps(options), bool(options.get("dedupe")))
            for source_id, item, options in self.to_read
        ]:
            db.append("_sources", columns_of(rows, "source_id", "digest", "options", "is_deduped"))
        if self.paths != self._before:
            db.execute("delete from _paths")
            db.append("_paths", columns_of(sorted(self.paths.items()), "path", "source_id"))

    def _source_for(self, item: Input, given: Options) -> int:
        """A known content is read again only if the options given differ from those it had."""
        known = self._by_digest.get(item.digest)
        earlier = self._options.get(known or self._before.get(item.source, 0), {})
        wanted = {key: value for key, value in earlier.items() if key != "mentioning"} | given
        usual = earlier.get("format", item.format) if item.source == STDIN else item.format
        wanted["format"] = wanted.get("input_format", usual)
        differing = {key for key in wanted | earlier if wanted.get(key) != earlier.get(key)}
        # Of two files with the same content, the first speaks for both.
        if known and (differing <= {"input_format"} or known in self._met):
            self.unchanged += 1
            return known
        source_id = self._by_digest[item.digest] = next(self._new_ids)
        if known:
            self.outdated.append(known)
            self.paths |= {path: source_id for path, at in self.paths.items() if at == known}
        wanted = {k: v for k, v in wanted.items() if k in given or k not in _FOR_ONE_COMMAND}
        self._options[source_id] = wanted
        self.to_read.append((source_id, item, wanted))
        return source_id

    def _note_namesakes(self) -> None:
        """A file that changed as it moved cannot be told from another, so the old one stays."""
        names = {os.path.basename(path) for path in self.paths.keys() - self._before.keys()}
        for old, source_id in self._before.items():
            is_kept = source_id not in self._met and source_id not in self.outdated
            if is_kept and os.path.basename(old) in names and not exists(old):
                log.info(f"{old} has gone; if a file just added replaces it, `pysem remove` it")


def exists(path: str) -> bool:
    """Whether the file, or the archive that it was in, is still there."""
    return any(place.is_file() for place in (Path(path), *Path(path).parents))
