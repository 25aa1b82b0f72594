"""Text that was laid out in pages: drop the running heads and page numbers, and rejoin it."""

import re
from collections import Counter
from collections.abc import Sequence

from pysem.parsing.wordlists import CONTINUERS

_EDGE = 2  # lines at the top and at the bottom of a page that may be furniture
_NUMBER = r"[-–—\[ ]*(?:(?:Page|page|PAGE|p\.) )?(\d{1,4})(?: ?(?:of|/) ?\d+)?[-–—\] ]*"
_ROMAN = re.compile(r"(?=.)x{0,3}(?:ix|iv|v?i{0,3})")
_NUMBER_LINE = re.compile(rf"\n[ \t]*{_NUMBER}\n")
_HINT = re.compile(r"\n\n[ \t]*[-\[Pp\d]")


def without_furniture(text: str) -> str:
    """For plain text, whose pages end at form feeds or at page numbers that count up."""
    if "\f" in text:
        return joined(text.split("\f"))
    pages, start = [], 0
    for mark in _page_numbers(text):
        pages.append(text[start : mark.start()])
        start = mark.end()
    if not pages:
        return text
    pages.append(text[start:])
    # A list or the chapters of a book count up too, but break no sentence and repeat no line.
    lines = [page.strip().split("\n") for page in pages]
    is_broken = any(_goes_on(one[-1], two[0]) for one, two in zip(lines, lines[1:], strict=False))
    is_paged = len(text) > 20 * len(pages) and (is_broken or _running_heads(lines))
    return joined(pages) if is_paged else text


def joined(pages: Sequence[str]) -> str:
    """A sentence that a page's end broke goes on in the next."""
    lines = [page.strip("\n").split("\n") for page in pages]
    heads, parts = _running_heads(lines), [""]
    for number, own in enumerate(lines):
        for at in _edges(own):
            line = own[at].strip()
            is_number = re.fullmatch(_NUMBER, line) or _ROMAN.fullmatch(line)
            if is_number or not heads.isdisjoint(_marks(line, number)):
                own[at] = ""
        if page := "\n".join(own).strip():
            parts += ["\n" if _goes_on(parts[-1], page) else "\n\n", page]
    return "".join(parts)


def rejoined(paragraphs: Sequence[str]) -> str:
    """Paragraphs that a layout program found, with those that are one sentence made one."""
    parts = [""]
    for paragraph in filter(None, map(str.strip, paragraphs)):
        parts += ["\n" if _goes_on(parts[-1], paragraph) else "\n\n", paragraph]
    return "".join(parts)


def _page_numbers(text: str) -> list[re.Match[str]]:
    """The longest run of three or more lines that hold only a number, counting up by one."""
    runs: dict[int, list[re.Match[str]]] = {}
    for hint in _HINT.finditer(text):
        if mark := _NUMBER_LINE.match(text, hint.start() + 1):
            run = runs.pop(int(mark[1]) - 1, [])
            run.append(mark)
            runs[int(mark[1])] = max(run, runs.get(int(mark[1]), []), key=len)
    longest = max(runs.values(), key=len, default=[])
    return longest if len(longest) >= 3 else []


def _edges(lines: list[str]) -> list[int]:
    filled = [at for at, line in enumerate(lines) if line.strip()]
    return sorted({*filled[:_EDGE], *filled[-_EDGE:]})


def _marks(line: str, page: int) -> set[str | int]:
    """What a running head has in common with those of other pages.

    That is its text, but for any numbers; or a number at one end that keeps step with the page.
    """
    words = line.split()
    is_sentence = (
        words[0][0].islower() or words[-1] in CONTINUERS or re.search(r"[a-z][.,;]$", line)
    )
    if len(line) > 150 or is_sentence and not re.search(r"©|reserved|www\.|http", line):
        return set()
    numbers = {int(word) - page for word in (words[0], words[-1]) if re.fullmatch(r"\d{1,4}", word)}
    return {re.sub(r"\d+", "0", " ".join(words)), *numbers}


def _running_heads(pages: list[list[str]]) -> set[str | int]:
    counts = Counter(
        mark
        for number, lines in enumerate(pages)
        for mark in {mark for at in _edges(lines) for mark in _marks(lines[at].strip(), number)}
    )
    least = 2 if len(pages) <= 4 else 3
    # A number may keep step by chance, so it must do so on a third of the pages.
    return {
        m for m, n in counts.items() if n >= least and (isinstance(m, str) or 3 * n > len(pages))
    }


def _goes_on(before: str, after: str) -> bool:
    if not (before := before[-100:].rstrip()) or not (after := after[:100].lstrip()):
        return False
    if re.search(r"""[.!?:]["”’')]*$""", before):
        return False
    return after[0].islower() or before.split()[-1] in CONTINUERS or before[-1] in ",-"
