"""How much memory it takes to read an input, known before it is read.

Most formats are read as a stream, and need room for their longest record. The others are held
whole, as a tree that grows with their markup. benchmarks/memory.py measures both.
"""

import io
import zipfile
from contextlib import suppress

from pysem.readers.bulk import MARKS
from pysem.readers.inputs import Input
from pysem.readers.records import MAX_RECORD

# Bytes of memory for each byte, and for each of the format's marks.
_COSTS = {
    "html": (20, 200),
    "markdown": (28, 1500),
    "xml": (10, 170),
    "json": (16, 50),
    "subtitles": (20, 0),
    "docx": (20, 250),
    "epub": (20, 200),
    "spreadsheet": (5, 0),
}
_FOR_A_RECORD = 22
_UNCLAIMED = 50_000_000
_PACKAGED_TEXT = (".xml", "html", ".htm")
PARQUET_ROWS = 1024  # at once; writers seldom put fewer in a page


def memory_needed(item: Input) -> int:
    """Beyond what any `add` has room for."""
    return max(0, _estimate(item) - _UNCLAIMED)


def _estimate(item: Input) -> int:
    if item.format == "text":
        return 0
    if item.format == "pdf":  # its pictures are kept as they are, and its text is unpacked
        return 3 * item.size + min(100 * item.size, 200_000_000)
    with suppress(Exception):  # a damaged file is reported when it is read
        if item.format == "parquet":
            return _parquet(item)
        if item.start.startswith(b"PK"):
            return _package(item)
    if item.format not in _COSTS:
        return _FOR_A_RECORD * min(item.bulk.longest_record, MAX_RECORD)
    if item.format != "xml" and item.bulk.least_characters > MAX_RECORD:
        return 5 * MAX_RECORD  # to read so far, and find it too long
    per_byte, per_mark = _COSTS[item.format]
    return per_byte * item.size + per_mark * item.bulk.marks


def _package(item: Input) -> int:
    from pysem.readers.documents import open_package

    (per_byte, per_mark), need = _COSTS[item.format], item.size
    with item.seekable() as stream:
        package: zipfile.ZipFile = open_package(stream, item)
        for part in package.infolist():
            if part.filename.lower().endswith(_PACKAGED_TEXT):
                need += per_byte * part.file_size
                with package.open(part) as text:
                    while per_mark and (block := text.read(1 << 20)):
                        need += per_mark * sum(map(block.count, MARKS["html"]))
    return need


def _parquet(item: Input) -> int:
    import pyarrow.parquet as pq

    with item.seekable() as stream:
        file = pq.ParquetFile(stream).metadata
        groups = [file.row_group(number) for number in range(file.num_row_groups)]
        at_once = [
            own.total_byte_size * PARQUET_ROWS // max(PARQUET_ROWS, own.num_rows) for own in groups
        ]
        return 8 * int(max(at_once, default=0)) + item.size * isinstance(stream, io.BytesIO)
