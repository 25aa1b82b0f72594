"""Decide which of the files to add are new, unchanged, changed or moved.

A file is known by its path. Its content matters in two cases only: a new path with the content of
a file that has gone is that file, moved; and a new copy begins with its twin's options.
"""

import dataclasses
import itertools
import json
import os
from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from pysem import disk
from pysem.corpus.options import Options, merged
from pysem.errors import BadRecord, PysemError
from pysem.progress import listing, log
from pysem.readers.finder import exists
from pysem.readers.formats import read
from pysem.readers.inputs import STDIN, Input
from pysem.readers.records import Document
from pysem.readers.tables import TABLE_FORMATS
from pysem.readers.tables import key as column_key
from pysem.store.database import Database

Metadata = dict[str, str]
_RECORDS_TO_SEE = 100


@dataclass(frozen=True)
class Stored:
    """A row of `_inputs`."""

    input_id: int
    path: str
    real_path: str
    digest: str
    options: Options
    metadata: Metadata

    @property
    def id_column(self) -> str:
        return column_key(self.options.get("id_column", ""))

    @property
    def content(self) -> tuple[str, str, str]:
        """What a file shares with its copies."""
        return self.digest, self.options["format"], self.options.get("text_column", "text").lower()

    def with_ids(self, column: str) -> "Stored":
        return dataclasses.replace(self, options=self.options | {"id_column": column})


@dataclass
class Reading:
    """A file, and the row that it will have once it is read."""

    item: Input
    row: Stored
    earlier: Stored | None  # the row that it has now
    twin: Stored | None = None  # for a new file, another with the same content

    @property
    def has_ids(self) -> bool:
        return "id_column" in self.row.options

    @property
    def was_seen(self) -> bool:
        """Whether these very rows were added by their ids before."""
        before = self.earlier
        return bool(before and before.id_column and before.digest == self.row.digest)

    @property
    def is_unchanged(self) -> bool:
        if not self.earlier:
            return False
        now, before = self.row, self.earlier
        ignored = {"input_format": None}  # `format` has its effect
        same_options = now.options | ignored == before.options | ignored
        return same_options and (now.digest, now.metadata) == (before.digest, before.metadata)


class Plan:
    def __init__(
        self,
        db: Database,
        found: list[Input],
        given: Options,
        described: Mapping[str, Metadata],
        named: Collection[str],
    ) -> None:
        """`described` has the metadata that the user's table gives to each path.

        `named` has the paths that the user gave, as against those found in a folder or an archive.
        """
        rows = db.select("select * from _inputs order by path").rows
        stored = [
            Stored(input_id, path, real_path, digest, json.loads(options), json.loads(metadata))
            for input_id, path, real_path, digest, options, metadata in rows
        ]
        self._given, self._described = given, described
        self._by_place = {_place(row.path, row.digest): row for row in stored}
        self._twins: dict[str, list[Stored]] = defaultdict(list)
        for row in stored:
            self._twins[row.digest].append(row)
        self._new_ids = itertools.count(max((row.input_id for row in stored), default=0) + 1)
        self._found = {item.source for item in found}
        archives = {item.archive for item in found}
        # An archive is one file, so a member that it no longer has goes with its old version.
        self.dropped = {
            row.input_id: row
            for row in (stored if archives != {None} else [])
            if row.path not in self._found and not archives.isdisjoint(disk.ancestors(row.path))
        }
        self._gone: dict[str, dict[str, deque[Stored]]] = {}
        self.known_stdin = 0
        distinct = {_place(item.source, item.digest): item for item in found if not item.fault}
        self.readings = list(filter(None, map(self._reading, distinct.values())))
        self.readings += self._other_names(stored)
        self._inherit_ids(stored, named)
        self._share_ids_with_copies(stored)
        for reading in self.readings:
            _refuse_other_ids(reading)

    def namesakes(self) -> list[str]:
        """A file that changed as it moved cannot be told from another, so the old one stays."""
        names = {os.path.basename(r.row.path) for r in self.readings if not r.earlier}
        taken = {*self.dropped, *(r.row.input_id for r in self.readings)}
        return [
            row.path
            for row in self._by_place.values()
            if os.path.basename(row.path) in names and row.input_id not in taken
            if os.path.isabs(row.path) and not exists(row.path)
        ]

    def duplicates(self) -> dict[int, tuple[str, str]]:
        """For each new or changed input whose content another has: both their paths."""
        fresh = [r.row for r in self.readings if not r.earlier or r.earlier.digest != r.row.digest]
        rows = {row.input_id: row for row in self._by_place.values()}
        rows |= {reading.row.input_id: reading.row for reading in self.readings}
        left_out = {*self.dropped, *(row.input_id for row in fresh)}
        firsts = {
            (row.content, row.id_column): row
            for row in rows.values()
            if row.input_id not in left_out
        }
        return {
            row.input_id: (row.path, first.path)
            for row in fresh
            if (first := firsts.setdefault((row.content, row.id_column), row)) is not row
        }

    def _reading(self, item: Input) -> Reading | None:
        earlier = self._by_place.get(_place(item.source, item.digest))
        twin = None if earlier else next(iter(self._twins.get(item.digest, [])), None)
        if item.source == STDIN and twin and not self._given:
            self.known_stdin += 1
            return None
        if twin and item.source != STDIN and (earlier := self._moved_from(item)):
            self.dropped.pop(earlier.input_id, None)
            twin = None
        basis = earlier or twin
        options = merged(basis.options if basis else {}, self._given)
        options["format"] = options.get("input_format", item.format)
        if options["format"] not in TABLE_FORMATS:
            options = {k: v for k, v in options.items() if k not in ("text_column", "id_column")}
        metadata = (earlier.metadata if earlier else {}) | item.metadata
        if item.source in self._described:
            metadata = item.metadata | self._described[item.source]
        input_id = earlier.input_id if earlier else next(self._new_ids)
        row = Stored(input_id, item.source, item.real_path, item.digest, options, metadata)
        return Reading(item, row, earlier, twin)

    def _moved_from(self, item: Input) -> Stored | None:
        """A file with the same content that has gone; of several, one with the same name."""
        if item.digest not in self._gone:
            self._gone[item.digest] = defaultdict(deque)
            for row in self._twins[item.digest]:
                is_there = row.path in self._found or exists(row.path)
                if row.input_id in self.dropped or not is_there:
                    self._gone[item.digest][os.path.basename(row.path)].append(row)
        by_name = self._gone[item.digest]
        name = os.path.basename(item.source)
        name = name if name in by_name else next(iter(by_name), "")
        if not name:
            return None
        row = by_name[name].popleft()
        if not by_name[name]:
            del by_name[name]
        return row

    def _other_names(self, stored: Iterable[Stored]) -> list[Reading]:
        """Where the corpus has a changed file under a second name, through a link, that follows."""
        items = {r.row.real_path: r.item for r in self.readings if os.path.isabs(r.row.real_path)}
        taken = {reading.row.input_id for reading in self.readings}
        return [
            Reading(item.under(row.path), dataclasses.replace(row, digest=item.digest), row)
            for row in stored
            if (item := items.get(row.real_path)) and row.input_id not in taken
            if item.digest != row.digest and disk.real(row.path) == row.real_path
        ]

    def _inherit_ids(self, stored: Iterable[Stored], named: Collection[str]) -> None:
        """A new table that is found in a folder takes the id column of the tables beside it."""
        by_folder: dict[str, set[str]] = defaultdict(set)
        for row in stored:
            if row.id_column:
                by_folder[os.path.dirname(row.path)].add(row.id_column)
        known = set[str]().union(*by_folder.values())
        inherited, without = [], []
        for reading in self.readings if known else []:
            row = reading.row
            if reading.earlier or reading.has_ids or row.options["format"] not in TABLE_FORMATS:
                continue
            is_found = os.path.isabs(row.path) and row.path not in named
            beside = by_folder[os.path.dirname(row.path)] if is_found else set()
            columns = _columns(reading)
            # A table with no rows yet may get them later.
            fitting = sorted(beside if columns is None else beside & columns)
            if len(fitting) == 1:
                reading.row = row.with_ids(fitting[0])
                inherited.append(f"{row.path} (--id-column {fitting[0]})")
            elif fitting and columns:
                raise PysemError(
                    f"the tables beside {row.path} have the id columns {', '.join(fitting)}:"
                    " add it by itself first, with --id-column if it has ids"
                )
            elif columns and columns & known:
                without.append(row.path)
        if inherited:
            log.info(f"Read with ids, like the tables in the same folder: {listing(inherited)}")
        if without:
            log.warning(
                f"{listing(without)}: no --id-column was given, so a row counts again even if the"
                " corpus has its id; add it once more with the option if that is wrong"
            )

    def _share_ids_with_copies(self, stored: Iterable[Stored]) -> None:
        """A table's copies take its id column, or their rows would count beside its own."""
        items = {r.row.digest: r.item for r in self.readings if r.item.size}
        taken = {*self.dropped, *(reading.row.input_id for reading in self.readings)}
        others = [row for row in stored if row.digest in items and row.input_id not in taken]
        rows = [*others, *(r.row for r in self.readings if r.row.digest in items)]
        columns = {row.content: row.id_column for row in rows if row.id_column}
        # The copies come first, so that the rows go by the name of the file that is being added.
        self.readings[:0] = [
            Reading(items[row.digest].under(row.path), row, row)
            for row in others
            if row.content in columns and not row.id_column
        ]
        for reading in self.readings:
            if reading.row.content in columns and not reading.has_ids:
                reading.row = reading.row.with_ids(columns[reading.row.content])


def _columns(reading: Reading) -> set[str] | None:
    """The columns that a table's first rows have beside their text. None if it has no rows."""
    try:
        records = read(reading.item, reading.row.options | {"any_language": True})
        first = list(itertools.islice(records, _RECORDS_TO_SEE))
    except BadRecord:  # it is reported when the table is read
        return set()
    rows = [record for record in first if isinstance(record, Document)]
    return {column_key(name) for row in rows for name in row.metadata} if first else None


def _refuse_other_ids(reading: Reading) -> None:
    """The rows that a file had on earlier days cannot be read again, to be known by other ids."""
    if (before := reading.earlier) and before.id_column not in ("", reading.row.id_column):
        raise PysemError(
            f"{reading.row.path} was added with --id-column {before.options['id_column']}:"
            " to change that, `pysem remove` it first, which takes out all the rows it has brought"
        )


def _place(path: str, digest: str) -> str:
    """Each text that comes through stdin is a file of its own."""
    return f"{path} {digest}" if path == STDIN else path
