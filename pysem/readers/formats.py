"""Read an input in its format."""

import hashlib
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
    """The input's records. A `BadRecord` is raised if it cannot be read to the end."""
    item.format = options.get("format", item.format)
    if item.fault:
        raise item.fault
    if item.format in tables.TABLE_FORMATS:
        yield from _table(item, options)
        return
    with item.text(options.get("encoding")) as stream:
        if item.format == "conllu":
            yield from read_conllu(prose.lines(stream, item.source), item.source)
        elif item.format == "vertical":
            yield from read_vertical(prose.lines(stream, item.source), item.source)
        else:
            text = stream if item.format == "text" else _plain(stream.read(MAX_RECORD + 1), item)
            yield from _one_document(prose.passages(text, item.source), item.source)


def _one_document(records: Iterator[Record], source: str) -> Iterator[Record]:
    """It begins with its first text, so that a file of nothing but faults has none."""
    has_begun = has_faults = False
    for record in records:
        has_faults |= isinstance(record, BadRecord)
        if isinstance(record, str) and not has_begun:
            if has_faults and not record.strip():
                continue
            has_begun = True
            yield Document(source, {})
        yield record


def _plain(source_text: str, item: Input) -> io.StringIO:
    from pysem.readers import markup

    if len(source_text) > MAX_RECORD:
        raise BadRecord(item.source, None, f"is longer than {MAX_RECORD:,} characters")
    prose.check(source_text, item.source, None)
    convert = markup.html_text if item.format == "html" else markup.markdown_text
    return io.StringIO(convert(source_text.replace("\ufeff", ""), item.source))


def _table(item: Input, options: Mapping[str, Any]) -> Iterator[Record]:
    """A table with a text column gives a document for each row; one of triples is one document."""
    text_column, id_column = options.get("text_column"), options.get("id_column")
    wanted = tables.key(text_column or "text")
    layout = tables.Layout(
        f"a column {text_column or 'text'!r} (name another with --text-column)"
        f" or {triples.LAYOUT.describe}",
        lambda keys: wanted in keys or triples.has_triples(keys),
        triples.LAYOUT.unheaded,
    )
    has_triples, has_begun, names = None, False, dict[str, str]()
    for count, row in enumerate(tables.rows(item, layout, options.get("encoding")), 1):
        if isinstance(row, BadRecord):
            yield row
            continue
        if list(names.values()) != list(row.cells):
            names = {tables.key(name): name for name in row.cells}
        if has_triples is None:
            has_triples = triples.has_triples(names) and not (text_column and wanted in names)
            if has_triples and id_column:
                raise BadRecord(item.source, None, "has triples, and --id-column is for texts")
            if has_triples:
                triples.note_uncounted(item.source, row.cells)
        try:
            if not has_triples:
                if wanted not in names:
                    raise ValueError(f"needs {layout.describe}, and has {', '.join(row.cells)}")
                row_id = id_column and _row_id(row, names.get(tables.key(id_column)), id_column)
                yield from _text_row(row, names[wanted], item.source, count, row_id)
                continue
            triple = triples.read_triple(row.cells)
            if not has_begun:
                has_begun = True
                yield Document(item.source, {})
            if triple.freq:
                yield triple
        except ValueError as error:
            yield BadRecord(item.source, row.line, str(error))


def _row_id(row: tables.Row, column: str | None, given: str) -> str:
    if column is None:
        raise ValueError(f"has no column {given!r} for --id-column, only {', '.join(row.cells)}")
    if isinstance(value := row.cells[column], float) and abs(value) >= 2**53:
        raise ValueError(f"its {column} is a float that has lost digits; store the ids as text")
    return cells.word(row.cells, column)


def _text_row(
    row: tables.Row, column: str, source: str, count: int, row_id: str | None
) -> Iterator[Record]:
    text = row.cells[column]
    if not isinstance(text, str | None):
        raise ValueError(f"its {column} is {type(text).__name__}, not text")
    values = {name.strip(): cells.text(v) for name, v in row.cells.items() if name != column}
    metadata = {name: value for name, value in values.items() if value}
    content = repr((text or "", sorted(metadata.items()))).encode()
    digest = hashlib.blake2b(content, digest_size=12).hexdigest()
    yield Document(f"{source}:{row_id or count}", metadata, digest, row_id)
    yield from prose.passages(io.StringIO((text or "").replace("\0", " ")), source, row.line)
