"""Leave out the header and the licence that Project Gutenberg puts around a book."""

import re
from collections.abc import Iterator

from pysem.readers.records import Record

_START = re.compile(r"\*\*\* ?START OF TH(?:E|IS) PROJECT GUTENBERG[^*]*\*\*\*", re.IGNORECASE)
_END = re.compile(
    r"\*\*\* ?END OF TH(?:E|IS) PROJECT GUTENBERG|\nEnd of (?:the )?Project Gutenberg",
    re.IGNORECASE,
)
# The licence names the project all through. After this many characters without the name, the
# text is something else, such as another file that was joined on.
_LONGEST_GAP = 4000
_LICENCE = re.compile(
    rf"(?:.{{0,{_LONGEST_GAP}}}?(?:gutenberg|ebook|etext|full license))*+[^\n]*(?:\n[^\n]+)*",
    re.IGNORECASE | re.DOTALL,
)


def only_the_book(records: Iterator[Record]) -> Iterator[Record]:
    """Books may follow one another in one file."""
    is_first = True
    after_end = ""  # the end of a licence, which the next record may continue
    for record in records:
        if not isinstance(record, str) or not (
            after_end or "utenberg" in record or "GUTENBERG" in record
        ):
            is_first &= not isinstance(record, str)
            yield record
            continue
        parts = _START.split(after_end + record)
        kept = []
        for part in parts[len(parts) > 1 and is_first :]:
            after_end = ""
            while (end := _END.search(part)) and not after_end:
                kept.append(part[: end.start()])
                part = _LICENCE.sub("", part[end.start() :], 1)
                if len(part) <= _LONGEST_GAP:
                    after_end, part = f"{end[0]}\n\n{part}", ""
            kept.append(part)
        is_first = False
        yield "\n\n".join(filter(None, kept))
