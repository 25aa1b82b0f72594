"""Results on stdout."""

import csv
import json
import math
import os
import re
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from pysem.spreadsheet import guarded

if TYPE_CHECKING:
    from pysem.store.session import Rows

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Output(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


def printable(text: str) -> str:
    """On one line, and with nothing that a terminal would take for a command."""
    return _CONTROL.sub(" ", text)


def show(found: "Rows", output: Output, grouped: int = 0, hidden: Collection[str] = ()) -> None:
    """In a table, the first `grouped` columns are shown only where they change."""
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace", encoding=None if output == "table" else "utf-8")
    if output == Output.json:
        names = [
            n if n not in found.columns[:at] else f"{n}_{at}" for at, n in enumerate(found.columns)
        ]
        rows = (dict(zip(names, map(_plain, row), strict=True)) for row in found.rows)
        lines = (json.dumps(row, ensure_ascii=False, default=str) for row in rows)
        escaped = (_CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", line) for line in lines)
        print("[" + ",\n ".join(escaped) + "]")
    elif output == Output.csv:
        as_text = printable if sys.stdout.isatty() else str  # a file gets the text as it is
        csv.writer(sys.stdout, lineterminator="\n").writerows(
            [as_text(guarded(cell)) if isinstance(cell, str) else _plain(cell) for cell in row]
            for row in (found.columns, *found.rows)
        )
    elif found.rows:
        kept = [at for at, name in enumerate(found.columns) if name not in hidden]
        table(
            [found.columns[at] for at in kept],
            [[r[at] for at in kept] for r in found.rows],
            grouped,
        )
    else:
        print("(no rows)", file=sys.stderr)
    sys.stdout.flush()


def table(header: Sequence[str], rows: Sequence[Sequence[Any]], grouped: int = 0) -> None:
    columns = []
    for at, name in enumerate(header):
        values = [row[at] for row in rows]
        cells = [printable(name), *_cells(name, values)]
        if at < grouped:
            for line in range(1, len(rows)):
                if rows[line][: at + 1] == rows[line - 1][: at + 1]:
                    cells[line + 1] = ""
        width = max(map(_width, cells))
        cells.insert(1, "-" * min(width, 60))
        is_number = all(isinstance(value, int | float | None) for value in values)
        pads = [" " * (width - _width(cell)) for cell in cells]
        columns.append([p + c if is_number else c + p for c, p in zip(cells, pads, strict=True)])
    print("\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True)))


def selected(found: "Rows", columns: Sequence[str], output: Output) -> "Rows":
    """A table has only these columns. CSV and JSON have all."""
    if output != Output.table:
        return found
    rows = [tuple(row[name] for name in columns) for row in found.dicts()]
    return found._replace(columns=list(columns), rows=rows)


def concordance(found: "Rows", is_whole: bool) -> None:
    """The matches one under another, or whole sentences; each with its file and its metadata."""
    notes = [
        printable(
            "  ".join([os.path.basename(source)[-28:], *(str(v) for v in more if v is not None)])
        )
        for _, _, _, source, _, _, *more in found.rows
    ]
    columns = shutil.get_terminal_size((120, 24)).columns
    keyword = min(max((len(row[1]) for row in found.rows), default=0), 40)
    side = max(20, (columns - max(map(len, notes), default=0) - keyword - 5) // 2)
    bold, plain = ("\033[1m", "\033[0m") if sys.stdout.isatty() else ("", "")
    for (left, word, right, *_), note in zip(found.rows, notes, strict=True):
        left, word, right = map(printable, (left, word, right))
        if is_whole:
            print(textwrap.fill(f"{left}{bold}{word}{plain}{right}  ({note})", columns), end="\n\n")
        else:
            match = f"{bold}{word}{plain}{' ' * (keyword - len(word))}"
            after = max(0, side - max(0, len(word) - keyword))
            print(f"{left[-side:]:>{side}} {match} {right[:after]:<{after}}  {note}")


def labelled(found: "Rows", output: Output) -> "Rows":
    """In a table, a concept's label stands before its name, and its gloss only if it has one."""
    if output != Output.table or "label" not in found.columns:
        return found
    rows = found.dicts()
    names = [name for name in found.columns if name not in ("label", "gloss")]
    names.insert(names.index("concept"), "label")
    names += ["gloss"] * any(row.get("gloss") for row in rows)
    return found._replace(columns=names, rows=[tuple(row[name] for name in names) for row in rows])


def sense_list(found: "Rows") -> None:
    """Each sense with its share, and below it what shows the sense."""
    for row in found.dicts():
        lines = f", {row['lines']:,} line{'s' * (row['lines'] != 1)}" if row["lines"] else ""
        print(printable(f"{row['share']:6.1%}  {row['label']}  ({row['concept']}{lines})"))
        details = {
            "gloss": row["gloss"],
            "why": row["evidence"],
            "with": row["collocates"] or row["predicates"],
            "as in": row["example"],
        }
        for name, text in details.items():
            if text:
                print(f"{name:>13}: {textwrap.shorten(printable(text), 240, placeholder=' …')}")


def _cells(name: str, values: list[Any]) -> list[str]:
    """A column's numbers have one number of decimals, enough for three figures of its largest."""
    numbers = [v for v in values if isinstance(v, float) and math.isfinite(v)]
    largest = max(map(abs, numbers), default=0)
    if name.endswith(("_rate", "share")) and largest <= 1:
        style = ".1%"
    elif name.endswith("p_value") or any(
        0 < abs(number) < 1e-4 * min(largest, 1) for number in numbers
    ):
        style = ".2g"
    elif all(number.is_integer() for number in numbers):
        style = ".0f"
    else:
        style = f".{max(1, 2 - math.floor(math.log10(largest)))}f"
    return [
        ""
        if value is None
        else format(value, style)
        if isinstance(value, float)
        else printable(str(value))
        for value in values
    ]


def _plain(value: Any) -> Any:
    if isinstance(value, float):
        return (
            int(value)
            if value.is_integer() and abs(value) < 1e15
            else value
            if math.isfinite(value)
            else None
        )
    return float(value) if type(value).__name__ == "Decimal" else value


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        1 + (unicodedata.east_asian_width(c) in "WF") - bool(unicodedata.combining(c)) for c in text
    )
