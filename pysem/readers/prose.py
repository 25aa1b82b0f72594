"""Running text, cut into passages of bounded size."""

import re
from collections.abc import Iterator
from typing import IO

from pysem.errors import BadRecord
from pysem.readers import encodings
from pysem.readers.records import MAX_RECORD, MAX_TOKEN, Record

PASSAGE = 500_000  # characters
# Where to cut, from best to worst. Each matches up to the last such place.
_CUTS = [
    re.compile(pattern, re.DOTALL)
    for pattern in (r".*\n[ \t]*\n", r".*[a-z]{4}[.!?]\s+(?=[A-Z])", r".*\n", r".*\s")
]
_RUN = re.compile(r"\S*")


def passages(stream: IO[str], source: str, line: int | None = None) -> Iterator[Record]:
    """`line` is where the text's record stands in its file, if the text is not the whole file."""
    rest, lines_before = "", 0
    while text := rest + (block := stream.read(PASSAGE)):
        if "\0" in block:
            check(block, source, line)
        cut = len(text)
        if len(block) == PASSAGE:
            cut = next((m.end() for c in _CUTS if (m := c.match(text, PASSAGE // 2))), cut)
        text, rest = text[:cut], text[cut:]
        if not line and encodings.fault(text):
            pieces = text.split("\n")
            for at, cause in enumerate(map(encodings.fault, pieces)):
                if cause:
                    pieces[at] = ""
                    yield BadRecord(source, lines_before + at + 1, cause)
            text = "\n".join(pieces)
        while span := _long_token(text):
            at = line or lines_before + text.count("\n", 0, span[0]) + 1
            yield BadRecord(source, at, f"has over {MAX_TOKEN:,} characters without a space")
            text = text[: span[0]] + text[span[1] :]
        yield text
        lines_before += text.count("\n") if len(block) == PASSAGE else 0


def lines(stream: IO[str], source: str) -> Iterator[str]:
    """Lines with their ends, and without the byte order marks that concatenation leaves.

    A line may have stray bytes: its reader must `check` it, or the record that it is part of.
    """
    number = 0
    while line := stream.readline(MAX_RECORD + 1):
        number += 1
        if len(line) > MAX_RECORD:
            raise BadRecord(source, number, f"is longer than {MAX_RECORD:,} characters")
        if number == 1 and "\0" in line:
            check(line, source, None)
        yield line.lstrip("\ufeff")


def check(text: str, source: str, line: int | None) -> str:
    if cause := encodings.fault(text):
        raise BadRecord(source, line, cause)
    return text


def _long_token(text: str) -> tuple[int, int] | None:
    step = MAX_TOKEN // 2
    for at in range(0, len(text) - step + 1, step):
        if text.find(" ", at, at + step) < 0:
            start = max(0, at - step)
            start = at - len(_RUN.findall(text[start:at][::-1])[0])
            end = _RUN.match(text, at).end()  # type: ignore[union-attr]
            if end - start > MAX_TOKEN:
                return start, end
    return None
