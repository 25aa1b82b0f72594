"""Rows of CSV, TSV, JSON, Parquet and workbooks, as people and spreadsheets save them."""

import csv
import itertools
import json
import re
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NamedTuple

from pysem.errors import BadRecord, NoCorpus, PysemError
from pysem.readers import encodings
from pysem.readers.finder import FORMAT_OF, Finder
from pysem.readers.inputs import Input
from pysem.readers.needs import PARQUET_ROWS
from pysem.readers.prose import check, lines
from pysem.readers.records import MAX_RECORD

TABLE_FORMATS = ("csv", "tsv", "jsonl", "json", "parquet", "spreadsheet")
_TITLE_LINES = 30  # how far down the header may stand
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"', re.DOTALL)
_NAME = re.compile(r"(?:\D.*(?<![.!?]))?")  # of a column: no number, and no sentence
Fields = Iterator[tuple[int, list[str] | str]]  # a line number, and the fields or what is wrong


class Number(str):
    """The text of a cell that is known to be a number, so that 1.125 is never 1,125."""


class Row(NamedTuple):
    line: int
    cells: dict[str, Any]  # by the column's name as the file spells it


class Layout(NamedTuple):
    """How to know the header."""

    describe: str
    fits: Callable[[Collection[str]], bool]  # of the columns' keys
    # The names of the columns, if these cells are the first row of a table with no header.
    unheaded: Callable[[list[str]], list[str] | None] = lambda _: None


def key(name: str) -> str:
    """A column's name, whatever its case, padding and word separators."""
    return re.sub(r"[\s_-]+", "_", name.strip().strip("\ufeff.:").lower())


def rows(item: Input, layout: Layout, encoding: str | None = None) -> Iterator[Row | BadRecord]:
    if item.format == "parquet":
        yield from _parquet(item, layout)
    elif item.format == "spreadsheet":
        yield from _workbook(item, layout)
    elif item.format == "json":
        yield from _json_array(item, layout, encoding)
    else:
        with item.text(encoding) as stream:
            text = lines(stream, item.source)
            yield from (
                _json(text, item) if item.format == "jsonl" else _delimited(text, item, layout)
            )


def table_input(path: Path, stack: ExitStack) -> Input:
    """A table named on the command line. Any extension but those of other tables is delimited."""
    if path.is_dir():
        raise PysemError(f"{path} is a folder, not a table")
    kinds = table_formats(path)
    found = list(Finder(stack, kinds[-1] if kinds else "tsv").find([path]))
    if len(found) != 1:
        raise PysemError(f"{path} should hold one table, and holds {len(found)} files")
    return found[0]


def table_formats(path: Path) -> list[str]:
    """Those that the file's extensions name."""
    named = (FORMAT_OF.get(suffix.lower(), "") for suffix in path.suffixes)
    return [format for format in named if format in TABLE_FORMATS]


def _delimited(text: Iterator[str], item: Input, layout: Layout) -> Iterator[Row | BadRecord]:
    top, filled = [], 0
    for line in text:
        top.append(line)
        if (filled := filled + bool(line.strip(",;\t| \n"))) == _TITLE_LINES:
            break
    if not filled:
        return
    skip, delimiter, names = _find_header(top, item, layout)
    body = itertools.chain(top[skip:], text)
    records = _tabbed(body, len(names)) if delimiter == "\t" else _quoted(body, delimiter)
    yield from _under_header(names, records, item, skip)


def _workbook(item: Input, layout: Layout) -> Iterator[Row | BadRecord]:
    """The sheets that have the header. Others, such as notes, are passed over."""
    from pysem.readers.sheets import sheets

    has_table = False
    for sheet in sheets(item):
        filled = (at for at, row in enumerate(sheet) if any(cell != "" for cell in row))
        for at in itertools.islice(filled, _TITLE_LINES):
            names = [str(cell).strip() for cell in sheet[at]]
            is_header = layout.fits([key(name) for name in names])
            if names := names if is_header else layout.unheaded(names) or []:
                skip, has_table = at + is_header, True
                body = ([_cell_text(cell) for cell in row] for row in sheet[skip:])
                yield from _under_header(names, enumerate(body, 1), item, skip)
                break
    if not has_table:
        raise NoCorpus(item.source, None, f"needs a sheet with {layout.describe}")


def _cell_text(cell: Any) -> str:
    if isinstance(cell, float):
        return Number(cell)
    return json.dumps(cell) if isinstance(cell, bool) else str(cell)


def _under_header(
    names: list[str], records: Fields, item: Input, skip: int
) -> Iterator[Row | BadRecord]:
    keys = [key(check(name, item.source, skip)) for name in names]
    if twice := [name for name in keys if name and keys.count(name) > 1]:
        raise BadRecord(item.source, skip, f"has two columns named {twice[0]!r}")
    width = max(at for at, name in enumerate(keys, 1) if name)
    for line, cells in records:
        if isinstance(cells, str):
            yield BadRecord(item.source, skip + line, cells)
        elif cause := encodings.fault(" ".join(cells)):
            yield BadRecord(item.source, skip + line, cause)
        elif not "".join(cells).strip():
            continue
        elif len(cells) < width or "".join(cells[len(names) :]).strip():
            cause = f"has {len(cells)} fields, and the header has {width}"
            yield BadRecord(item.source, skip + line, cause)
        elif cells[0].strip().lower() != names[0].lower() or list(map(key, cells)) != keys:
            # (A header comes again where files were joined.)
            yield Row(skip + line, {n: cell for n, cell in zip(names, cells, strict=False) if n})


def _find_header(top: list[str], item: Input, layout: Layout) -> tuple[int, str, list[str]]:
    """The number of lines before the first row, the delimiter, and the columns' names."""
    csv.field_size_limit(MAX_RECORD)
    for at, line in enumerate(top):
        for delimiter, cells in _splits(line, item) if line.strip() else []:
            if layout.fits(keys := [key(cell) for cell in cells]):
                is_prose = len(cells) == 1 or f"{delimiter} " in line
                if is_prose and _is_title(top, at, keys, item, layout):
                    break
                return at + 1, delimiter, [cell.strip() for cell in cells]
            if names := layout.unheaded(cells):
                return at, delimiter, names
    first = check(next(line for line in top if line.strip()).strip()[:100], item.source, None)
    raise NoCorpus(item.source, None, f"needs {layout.describe}, and begins {first!r}")


def _splits(line: str, item: Input) -> list[tuple[str, list[str]]]:
    """Each delimiter with the cells that it gives, the most cells first."""
    found = [
        (delimiter, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), []))
        for delimiter in ("\t,;|" if item.format == "tsv" else ",;\t|")
    ]
    return sorted(found, key=lambda split: -len(split[1]))


def _is_title(top: list[str], at: int, own: list[str], item: Input, layout: Layout) -> bool:
    """A title such as `Speeches, text` reads like a header, but has the real one below."""
    filled = (later for later in range(at + 1, len(top)) if top[later].strip(",;\t| \n"))
    if (below := next(filled, None)) is None:
        return False
    _, names = _splits(top[below], item)[0]
    keys = [key(name) for name in names]
    if not (layout.fits(keys) and all(map(_NAME.fullmatch, names))) or keys == own:
        return False
    if below == at + 1 and len(names) == len(own) > 1:
        cause = "could be a title or the header: take out the title, or the header's spaces"
        raise BadRecord(item.source, at + 1, cause)
    return len(names) > 1


def _quoted(body: Iterable[str], delimiter: str) -> Fields:
    rest, again, taken = iter(body), deque[str](), list[str]()

    def feed() -> Iterator[str]:
        while (line := again.popleft() if again else next(rest, None)) is not None:
            taken.append(line)
            yield line

    def start() -> Iterator[list[str]]:
        return csv.reader(feed(), delimiter=delimiter, skipinitialspace=True, strict=True)

    reader, line, retried_until = start(), 1, 0
    while True:
        try:
            yield line, next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            is_open = "end of data" in str(error)
            cause = "has a quote that is never closed" if is_open else f"is not CSV: {error}"
            # The lines that a stray quote swallowed are records of their own, for one more try.
            if line >= retried_until:
                retried_until = line + len(taken) - 1
                again.extendleft(reversed(taken[1:]))
                del taken[1:]
            yield line, cause + f" (with the next {len(taken) - 1} lines)" * (len(taken) > 1)
            reader = start()
        line += len(taken)
        taken.clear()


def _tabbed(body: Iterable[str], width: int) -> Fields:
    """Most TSV has no quoting, and a lone `"` is a word; spreadsheets quote it as they do CSV."""
    numbered, ahead = enumerate(body, 1), deque[tuple[int, str]]()

    def peek(index: int) -> str | None:
        ahead.extend(itertools.islice(numbered, max(0, index + 1 - len(ahead))))
        return ahead[index][1] if index < len(ahead) else None

    while (text := peek(0)) is not None:
        line, cells, taken = ahead[0][0], text.rstrip("\n").split("\t"), 1
        if '"' in text:
            cells = [m[1].replace('""', '"') if (m := _QUOTED.fullmatch(c)) else c for c in cells]
            # A quoted field runs on only if the lines make no sense one by one.
            is_odd = len(cells) != width or (width == 1 and bool(re.match(r'"\S', text)))
            while text.count('"') % 2 and taken < 10_000 and (more := peek(taken)) is not None:
                is_odd |= (more.count("\t") != width - 1 or more[0] == "\t") and bool(more.strip())
                if not is_odd and more.strip():
                    break
                text, taken = text + more, taken + 1
            whole = [cells for _, cells in _quoted([text], "\t") if cells] if is_odd else []
            if len(whole) == 1 and isinstance(whole[0], list) and len(whole[0]) == width:
                cells = whole[0]
            else:
                taken = 1
        for _ in range(taken):
            ahead.popleft()
        yield line, cells


def _json(text: Iterator[str], item: Input) -> Iterator[Row | BadRecord]:
    for number, line in enumerate(text, 1):
        if not line.strip():
            continue
        if cause := encodings.fault(line):
            yield BadRecord(item.source, number, cause)
            continue
        try:
            value = json.loads(line)
        except (ValueError, RecursionError) as error:
            yield BadRecord(item.source, number, f"is not JSON: {getattr(error, 'msg', error)}")
            continue
        is_object = isinstance(value, dict)
        yield Row(number, value) if is_object else BadRecord(item.source, number, "is no object")


def _json_array(item: Input, layout: Layout, encoding: str | None) -> Iterator[Row | BadRecord]:
    """An array of objects or of texts, by itself or as an object's one array; or JSON Lines."""
    text = item.whole_text(encoding)
    try:
        value = json.loads(text or "[]")
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", str(error))
        if cause != "Extra data":
            kind = NoCorpus if item.is_optional and '"text"' not in text else BadRecord
            raise kind(
                item.source, getattr(error, "lineno", None), f"is not JSON: {cause}"
            ) from None
        found = list(_json(iter(text.split("\n")), item))
    else:
        if isinstance(value, dict):
            arrays = [
                v for v in value.values() if v and isinstance(v, list) and isinstance(v[0], dict)
            ]
            is_row = layout.fits([*map(key, value)])
            value = arrays[0] if len(arrays) == 1 and not is_row else [value]
        found = [
            Row(at, row if isinstance(row, dict) else {"text": row})
            if isinstance(row, dict) or isinstance(row, str) and not item.is_optional
            else BadRecord(item.source, None, f"its item {at} is no object")
            for at, row in enumerate(value if isinstance(value, list) else [None], 1)
        ]
    if found and not any(isinstance(r, Row) and layout.fits([*map(key, r.cells)]) for r in found):
        raise NoCorpus(item.source, None, f"needs objects with {layout.describe}")
    yield from found


def arrow_rows(table: Any) -> list[dict[str, Any]]:
    """A single-precision 0.1 goes by its shortest spelling, or it would be 0.10000000149."""
    import pyarrow as pa

    for at, column in enumerate(table.schema):
        if pa.types.is_binary(column.type) or pa.types.is_large_binary(column.type):
            with suppress(pa.ArrowInvalid):  # older writers store text without saying that it is
                table = table.set_column(at, column.name, table[at].cast("large_string"))
        elif pa.types.is_float32(column.type):
            table = table.set_column(at, column.name, table[at].cast("string").cast("float64"))
    return list(table.to_pylist())


def _parquet(item: Input, layout: Layout) -> Iterator[Row]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    with item.seekable() as stream:
        try:
            file = pq.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
            if not layout.fits([key(name) for name in file.schema_arrow.names]):
                cause = f"needs {layout.describe}, and has {', '.join(file.schema_arrow.names)}"
                raise BadRecord(item.source, None, cause)
            batches = map(arrow_rows, file.iter_batches(PARQUET_ROWS))
            found = (item.partition | row for batch in batches for row in batch)
            yield from itertools.starmap(Row, enumerate(found, 1))
        except (pa.ArrowException, ValueError, OverflowError, OSError) as error:
            cause = f"is not a whole Parquet file: {str(error).splitlines()[0]}"
            raise BadRecord(item.source, None, cause) from None
