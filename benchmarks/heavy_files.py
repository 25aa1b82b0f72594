"""Files of each format that take much memory for their size, to fit and check readers/needs.py."""

import csv
import json
import random
import zipfile
from collections.abc import Callable
from pathlib import Path

_WORDS = "the bank raised its rate of interest while farmers sold wheat to cautious buyers".split()


def write_heavy_files(folder: Path, megabytes: float, seed: int) -> list[Path]:
    """Each has about so much text. One emoji makes Python keep four bytes for every character."""
    folder.mkdir(parents=True, exist_ok=True)
    rng, size = random.Random(seed), int(megabytes * 1e6)

    def texts(words: int, share: float = 1) -> list[str]:
        count = int(size * share / (6 * words))
        return ["The 😀 bank.", *(" ".join(rng.choices(_WORDS, k=words)) for _ in range(count))]

    def each(pattern: str, words: int, share: float = 1) -> str:
        return "".join(map(pattern.format, texts(words, share)))

    cues = (f"{n}\n00:00:01,000 --> 00:00:02,000\n{t}\n\n" for n, t in enumerate(texts(5, 0.3), 1))
    plain = {
        "prose.html": each("<p>{}.</p>\n", 80),
        "table.html": "<table>" + each("<tr><td>{0}</td><td>1</td><td>2</td></tr>", 1, 0.2),
        "links.html": each('<a href="x" class="y" id="z">{}</a> ', 1, 0.2),
        "prose.md": each("{}.\n\n", 80),
        "table.md": "| a | b | c |\n|-|-|-|\n" + each("| {0} | 1 | 2 |\n", 1, 0.05),
        "list.md": each("- {}\n", 1, 0.05),
        "marked.md": each("*{0}* [a](b) `c`\n\n", 2, 0.05),
        "prose.xml": "<a>" + each("<p>{}.</p>", 80) + "</a>",
        "words.xml": "<a>" + each('<w n="1" p="x">{}</w> ', 1, 0.3) + "</a>",
        "rows.json": json.dumps([{"text": t, "a": 1, "b": "x"} for t in texts(2, 0.3)]),
        "one.json": json.dumps({"text": each("{}. ", 20)}, ensure_ascii=False),
        "one.jsonl": json.dumps({"text": each("{}. ", 20)}, ensure_ascii=False),
        "one.txt": each("{}. ", 20),
        "cues.srt": "".join(cues),
    }
    for name, text in plain.items():
        (folder / name).write_text(text, encoding="utf-8")
    with (folder / "one.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["text"], [each("{}.\n", 20)]])
    writers: dict[str, Callable[[Path], None]] = {
        "short.docx": lambda path: _word(path, texts(2, 0.03)),
        "cells.xlsx": lambda path: _workbook(path, texts(2, 0.1)),
        "table.epub": lambda path: _book(path, plain["table.html"]),
        "pages.pdf": lambda path: _pdf(path, texts(12, 0.05)),
        "long.parquet": lambda path: _parquet(path, texts(5000, 3)),
    }
    for name, write in writers.items():
        write(folder / name)
    return [folder / name for name in (*plain, "one.csv", *writers)]


def _word(path: Path, texts: list[str]) -> None:
    import docx

    docx.Document().save(str(path))
    with zipfile.ZipFile(path) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    body = "".join(f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>" for text in texts)
    main = "word/document.xml"
    _zip(path, parts | {main: parts[main].replace(b"<w:body>", b"<w:body>" + body.encode())})


def _workbook(path: Path, texts: list[str]) -> None:
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in [["text", "a", "b"], *([text, 1, 2] for text in texts)]:
        sheet.append(row)
    book.save(path)


def _book(path: Path, chapter: str) -> None:
    listing = '<manifest><item id="a" href="a.html"/></manifest><spine><itemref idref="a"/></spine>'
    parts = {
        "META-INF/container.xml": '<container><rootfile full-path="book.opf"/></container>',
        "book.opf": f"<package>{listing}</package>",
        "a.html": chapter,
    }
    _zip(path, {name: text.encode() for name, text in parts.items()})


def _pdf(path: Path, texts: list[str]) -> None:
    from reportlab.pdfgen.canvas import Canvas

    canvas = Canvas(str(path))
    for number, text in enumerate(texts):
        canvas.drawString(50, 800 - 14 * (number % 50), text)
        if number % 50 == 49:
            canvas.showPage()
    canvas.save()


def _parquet(path: Path, texts: list[str]) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    pq.write_table(pa.table({"text": texts}), path)


def _zip(path: Path, parts: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        for name, data in parts.items():
            package.writestr(name, data)
