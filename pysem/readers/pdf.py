"""The text of a PDF file, in reading order."""

import logging
import re
from collections.abc import Iterator
from typing import Any

from pysem.errors import BadRecord
from pysem.readers import pages
from pysem.readers.inputs import Input

# A glyph that has no character, and the dots that lead to a page number in a table of contents.
_NO_TEXT = re.compile(r"\(cid:\d+\)|\.(?:\s*\.){5,}")


def pdf_text(stream: Any, item: Input) -> str:
    from pdfminer.high_level import extract_pages
    from pdfminer.layout import LAParams
    from pdfminer.pdfdocument import PDFEncryptionError, PDFPasswordIncorrect

    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)
    try:
        laid_out = extract_pages(stream, laparams=LAParams(boxes_flow=None, all_texts=True))
        texts = [pages.rejoined(list(_in_reading_order(list(_boxes(page))))) for page in laid_out]
    except (PDFEncryptionError, PDFPasswordIncorrect):
        raise BadRecord(item.source, None, "is encrypted: save a copy without a password") from None
    text = _NO_TEXT.sub("", pages.joined(texts))
    if not re.search(r"[^\W\d]", text):
        raise BadRecord(item.source, None, "has no text; if it is scanned, run OCR on it first")
    return text


def _boxes(container: Any) -> Iterator[Any]:
    from pdfminer.layout import LTFigure, LTTextBoxHorizontal

    for part in container:
        if isinstance(part, LTTextBoxHorizontal):
            yield part
        elif isinstance(part, LTFigure):
            yield from _boxes(part)


def _in_reading_order(boxes: list[Any]) -> Iterator[str]:
    """Down the page; but where two columns stand side by side, down the left one first."""
    if not boxes:
        return
    middle = (min(box.x0 for box in boxes) + max(box.x1 for box in boxes)) / 2
    boxes.sort(key=lambda box: (-round(box.y1), box.x0))
    columns = [box for box in boxes if not box.x0 < middle < box.x1 and len(box) > 1]
    right = [box for box in columns if box.x0 >= middle]
    top, bottom = max((b.y1 for b in right), default=0), min((b.y0 for b in columns), default=0)
    # A column may begin or end with a single line, at most a blank line away from the rest.
    reach = 1.6 * max((box.height / len(box) for box in columns), default=0)
    top, bottom = top + reach, bottom - reach
    waiting: list[Any] = []
    for box in boxes:
        # Running heads and page numbers lie above and below the columns, and keep their places.
        if box.x0 >= middle and box.y0 < top and box.y1 > bottom:
            waiting.append(box)
            continue
        if box.x1 > middle or box.y1 <= bottom:
            yield from map(_box_text, waiting)
            waiting = []
        yield _box_text(box)
    yield from map(_box_text, waiting)


def _box_text(box: Any) -> str:
    """Lines are joined unless one ends a sentence short, so a wrap never passes for a heading."""
    parts = []
    for line in box:
        text = " ".join(line.get_text().split())
        is_short = line.x1 < box.x1 - 0.25 * box.width
        parts.append(text + ("\n" if is_short or text.endswith(("-", "‐", "\u00ad")) else " "))
    return "".join(parts)
