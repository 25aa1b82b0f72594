"""Read an input in its format."""

import io
from collections.abc import Iterator, Mapping
from typing import Any

from pysem.errors import BadRecord
from pysem.readers import cells, prose, tables, triples
from pysem.readers.conllu import read_conllu
from pysem.readers.inputs import Input
from pysem.readers.records import MAX_RECORD, Document, Record
from pysem.readers.vertical import read_vertical


def read(item: Input, options: Mapping[str, Any]) -> Iterator[Record]:
    """The input's records. If it cannot be read to the end, the last one says why."""
    item.format = options.get("format", item.format)
    encoding = options.get("encoding")
    try:
        if item.fault:
            raise item.fault
        if item.format in tables.TABLE_FORMATS:
            yield from _table(item, options.get("text_column"), encoding)
            return
        with item.text(encoding) as stream:
            if item.format == "conllu":
                yield from read_conllu(prose.lines(stream, item.source), item.source)
            elif item.format == "vertical":
                yield from read_vertical(prose.lines(stream, item.source), item.source)
            else:
                text = (
                    stream if item.format == "text" else _plain(stream.read(MAX_RECORD + 1), item)
                )
                for count, passage in enumerate(prose.passages(text, item.source)):
                    if not count:
                        yield Document(item.source, {})
                    yield passage
    except BadRecord as error:
        yield error


def _plain(source_text: str, item: Input) -> io.StringIO:
    from pysem.readers import markup

    if len(source_text) > MAX_RECORD:
        raise BadRecord(item.source, None, f"is longer than {MAX_RECORD:,} characters")
    if "\0" in source_text:
        raise BadRecord(item.source, None, prose.NOT_TEXT)
    convert = markup.html_text if item.format == "html" else markup.markdown_text
    return io.StringIO(convert(source_text.replace("\ufeff", ""), item.source))


def _table(item: Input, text_column: str | None, encoding: str | None) -> Iterator[Record]:
    """A table with a text column gives a document for each row; one of triples is one document."""
    wanted = tables.key(text_column or "text")
    layout = tables.Layout(
        f"a column {text_column or 'text'!r} (name another with --text-column)"
        f" or {triples.LAYOUT.describe}",
        lambda keys: wanted in keys or triples.has_triples(keys),
        triples.LAYOUT.unheaded,
    )
    has_triples, names = None, dict[str, str]()
    for count, row in enumerate(tables.rows(item, layout, encoding), 1):
        if isinstance(row, BadRecord):
            yield row
            continue
        if names.keys() != row.cells.keys():
            names = {name: tables.key(name) for name in row.cells}
        if has_triples is None:
            keys = names.values()
            has_triples = triples.has_triples(keys) and not (text_column and wanted in keys)
            if has_triples:
                triples.note_uncounted(item.source, row.cells)
                yield Document(item.source, {})
        try:
            if not has_triples:
                column = next((name for name, key in names.items() if key == wanted), None)
                yield from _text_row(row, column, item.source, count, layout)
            elif (triple := triples.read_triple(row.cells)).freq:
                yield triple
        except ValueError as error:
            yield BadRecord(item.source, row.line, str(error))


def _text_row(
    row: tables.Row, column: str | None, source: str, count: int, layout: tables.Layout
) -> Iterator[Record]:
    if column is None:
        raise ValueError(f"needs {layout.describe}, and has {', '.join(row.cells)}")
    text = row.cells[column]
    if not isinstance(text, str | None):
        raise ValueError(f"its {column} is {type(text).__name__}, not text")
    values = {name.strip(): cells.text(v) for name, v in row.cells.items() if name != column}
    yield Document(f"{source}:{count}", {name: value for name, value in values.items() if value})
    yield from prose.passages(io.StringIO((text or "").replace("\0", " ")), source, row.line)
