"""Leave out the header and the licence that Project Gutenberg puts around a book."""

import re
from collections.abc import Iterator

from pysem.readers.records import Record

_START = re.compile(r"\*\*\* ?START OF TH(?:E|IS) PROJECT GUTENBERG[^*]*\*\*\*", re.IGNORECASE)
_END = re.compile(
    r"\*\*\* ?END OF TH(?:E|IS) PROJECT GUTENBERG|\nEnd of (?:the )?Project Gutenberg",
    re.IGNORECASE,
)


def only_the_book(records: Iterator[Record]) -> Iterator[Record]:
    """Books may follow one another in one file."""
    is_outside, is_first = False, True
    for record in records:
        if not isinstance(record, str) or not (
            is_outside or "utenberg" in record or "GUTENBERG" in record
        ):
            is_first &= not isinstance(record, str)
            yield record
            continue
        kept = []
        for at, part in enumerate(parts := _START.split(record)):
            is_header = len(parts) > 1 and not at and is_first
            is_outside &= not at
            if not (is_outside or is_header):
                book, *licence = _END.split(part, 1)
                kept.append(book)
                is_outside = bool(licence)
        is_first = False
        yield "\n\n".join(kept)
