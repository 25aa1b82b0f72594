"""The small tables that options and commands take: metadata, lemmas, ratings, word lists."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path, PurePath
from typing import Any, TypeVar

from pysem.errors import BadRecord, PysemError
from pysem.progress import listing, log
from pysem.readers import cells, tables
from pysem.readers.inputs import Input

T = TypeVar("T")
# A file, or rows that a Python caller already has.
Table = Path | Sequence[Mapping[str, Any]]
_FILE_ALIASES = dict.fromkeys(["filename", "file_name", "path", "source", "name", "fileid"], "file")
_METADATA = tables.Layout(
    "a column `file`", lambda keys: len(keys) > 1 and bool({"file", *_FILE_ALIASES} & {*keys})
)


def read_table(
    table: Table, layout: tables.Layout, convert: Callable[[dict[str, Any]], T]
) -> list[T]:
    """Every row through `convert`, which raises ValueError with the cause of a bad one."""
    found = []
    with ExitStack() as stack:
        if isinstance(table, Path):
            item = tables.table_input(table, stack)
            source, rows = item.source, tables.rows(item, layout)
        else:
            source = "the table"
            if not all(isinstance(row, Mapping) for row in table):
                raise PysemError("a table is a path, a DataFrame or a list of dictionaries")
            rows = (tables.Row(line, dict(row)) for line, row in enumerate(table, 1))
        for row in rows:
            if isinstance(row, BadRecord):
                raise row
            try:
                found.append(convert(row.cells))
            except ValueError as error:
                raise BadRecord(source, row.line, str(error)) from None
    if not found:
        raise PysemError(f"{source} has no rows")
    return found


def read_columns(
    table: Table,
    columns: Sequence[str],
    aliases: Mapping[str, str],
    convert: Callable[[dict[str, Any]], T],
) -> list[T]:
    """A table that must have these columns, under these names or their aliases."""
    layout = tables.Layout(
        f"a header with the columns {', '.join(columns)}",
        lambda keys: set(columns) <= {*keys, *(aliases.get(key) for key in keys)},
    )
    return read_table(table, layout, lambda row: convert(cells.by_key(row, aliases)))


def word_list(path: Path) -> list[str]:
    """One word on each line, or in each row of a workbook's first column."""
    with ExitStack() as stack:
        if (item := tables.table_input(path, stack)).format == "spreadsheet":
            from pysem.readers.sheets import sheets

            listed = [str(row[0]) for row in next(sheets(item), []) if row]
        else:
            listed = item.whole_text(None).split("\n")
    words = [" ".join(line.split()).strip('",;') for line in listed]
    if not any(words):
        raise PysemError(f"{path} has no words")
    return [word for word in words if word]


def lemma_corrections(path: Path) -> dict[tuple[str, str], str]:
    from pysem.parsing.batch import PARTS_OF_SPEECH

    def correction(row: dict[str, Any]) -> tuple[tuple[str, str], str]:
        pos = cells.text(row.get("pos")).lower()
        if pos and pos not in PARTS_OF_SPEECH:
            raise ValueError(f"the pos {pos!r} is none of {', '.join(PARTS_OF_SPEECH)}")
        return (cells.word(row, "form").lower(), pos), cells.word(row, "lemma")

    return dict(read_columns(path, ["form", "lemma"], {"word": "form"}, correction))


def metadata(path: Path, inputs: list[Input]) -> dict[str, dict[str, str]]:
    """Each input's row, by source. A row names a file by any end of its path, extension or not."""
    by_name: dict[str, set[str]] = defaultdict(set)
    by_real_name: dict[str, set[str]] = defaultdict(set)  # of the file that a link leads to
    for item in inputs:
        for name in _names(item.source):
            by_name[name].add(item.source)
        for name in _names(item.real_path) if item.real_path != item.source else []:
            by_real_name[name].add(item.source)
    described: dict[str, dict[str, str]] = {}
    unmatched: list[str] = []

    def describe(row: dict[str, Any]) -> None:
        written, name, values = _description(row)
        if not (sources := by_name.get(name) or by_real_name.get(name, set())):
            unmatched.append(written)
        if len(sources) > 1:
            raise ValueError(f"{len(sources)} files are named {name!r}: give its folder too")
        if any(described.setdefault(source, values) != values for source in sources):
            raise ValueError(f"describes {name!r} again, differently")

    read_table(path, _METADATA, describe)
    if not described:
        raise PysemError(f"no row of {path} names a file that is being added")
    if unmatched:
        log.warning(f"{path}: {len(unmatched):,} row(s) match no file: {listing(unmatched)}")
    return described


def is_metadata_of(path: Path, stored: Mapping[str, Mapping[str, str]]) -> bool:
    """Whether a row of the table names one of these files and gives it metadata that it has."""
    by_name = defaultdict(list)
    for source, own in stored.items():
        for name in _names(source):
            by_name[name].append(own)

    def fits(row: dict[str, Any]) -> bool:
        _, name, values = _description(row)
        return bool(values) and any(values.items() <= own.items() for own in by_name.get(name, []))

    return any(read_table(path, _METADATA, fits))


def _description(row: dict[str, Any]) -> tuple[str, str, dict[str, str]]:
    """The file that a row names, as it is written and as `_names` spells it; and its metadata."""
    keys = {tables.key(name): name for name in row}
    column = next((keys[key] for key in ("file", *_FILE_ALIASES) if key in keys), "file")
    written = cells.word(row, column)
    values = {key.strip(): cells.text(value) for key, value in row.items() if key != column}
    name = PurePath(written.replace("\\", "/")).as_posix().lower()
    return written, name, {key: value for key, value in values.items() if value}


def _names(path: str) -> Iterator[str]:
    """Every end of the path, with and without its extensions, spelled as `cells.word` spells."""
    whole = " ".join(unicodedata.normalize("NFC", path).replace("’", "'").lower().split())
    parts = whole.replace(os.sep, "/").split("/")
    stem = os.path.splitext(parts[-1])[0]
    for last in {parts[-1], stem, os.path.splitext(stem)[0]}:
        yield from ("/".join([*parts[at:-1], last]) for at in range(len(parts)))
