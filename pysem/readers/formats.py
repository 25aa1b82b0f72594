"""Read an input in its format."""

import hashlib
import io
import re
from collections.abc import Iterator, Mapping
from typing import Any

from pysem.errors import BadRecord, NotEnglish
from pysem.parsing.language import other_language
from pysem.readers import cells, markup, pages, prose, tables, triples
from pysem.readers.books import only_the_book
from pysem.readers.conllu import read_conllu
from pysem.readers.documents import DOCUMENT_FORMATS, read_document
from pysem.readers.inputs import Input
from pysem.readers.records import Document, Record
from pysem.readers.vertical import read_vertical


def read(item: Input, options: Mapping[str, Any]) -> Iterator[Record]:
    """The input's records. A `BadRecord` is raised if it cannot be read to the end."""
    item.format = options.get("format", item.format)
    if item.fault:
        raise item.fault
    records = _records(item, options)
    return records if options.get("any_language") else _english(records)


def running_text(text: str, source: str, line: int | None = None) -> Iterator[Record]:
    """The passages of a text that came with no format of its own, as a cell's does."""
    return _plain(prose.passages(io.StringIO(text.replace("\0", " ")), source, line))


def _records(item: Input, options: Mapping[str, Any]) -> Iterator[Record]:
    encoding, source = options.get("encoding"), item.source
    if item.format in tables.TABLE_FORMATS:
        yield from _table(item, options)
    elif item.format in ("html", "markdown", *DOCUMENT_FORMATS):
        if item.format in DOCUMENT_FORMATS:
            text = read_document(item, encoding).replace("\0", " ")
        else:
            convert = markup.html_text if item.format == "html" else markup.markdown_text
            text = convert(item.whole_text(encoding), source)
        yield from _one_document(only_the_book(prose.passages(io.StringIO(text), source)), source)
    else:
        with item.text(encoding) as stream:
            if item.format == "text":
                yield from _one_document(_plain(prose.passages(stream, source)), source)
            else:
                convert_lines = read_conllu if item.format == "conllu" else read_vertical
                yield from convert_lines(prose.lines(stream, source), source)


def _plain(records: Iterator[Record]) -> Iterator[Record]:
    for record in only_the_book(records):
        is_text = isinstance(record, str)
        yield (
            markup.without_stray_markup(pages.without_furniture(str(record))) if is_text else record
        )


def _english(records: Iterator[Record]) -> Iterator[Record]:
    """A document is judged by its first passage. Tagged text and triples are taken as they are."""
    waiting, is_left_out = None, False
    for record in records:
        if isinstance(record, Document):
            yield from filter(None, [waiting])
            waiting, is_left_out = record, False
            continue
        if waiting and not isinstance(record, BadRecord):
            language = other_language(record) if isinstance(record, str) else None
            is_left_out = bool(language)
            cause = f"is not English, but seems to be {language!r}; --any-language keeps it"
            yield NotEnglish(waiting.source, None, cause) if language else waiting
            waiting = None
        if not is_left_out or isinstance(record, BadRecord):
            yield record
    yield from filter(None, [waiting])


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
            if has_triples and wanted in names:
                cause = "has both text and triples: give --text-column text, or rename that column"
                raise BadRecord(item.source, None, cause)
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
    # A gap makes floats of a column of ids, and they are then written as 1.0.
    return re.sub(r"^(-?(?:0|[1-9]\d*))\.0$", r"\1", cells.word(row.cells, column))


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
    yield from running_text(text or "", source, row.line)
