"""Words and numbers in the cells of a table."""

import json
import math
import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pysem.readers.records import MAX_TOKEN
from pysem.readers.tables import key

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?P<group>[,. '\xa0\u202f])\d{3}(?:(?P=group)\d{3})*")
_key = lru_cache(1024)(key)


def by_key(cells: Mapping[str, Any], aliases: Mapping[str, str]) -> dict[str, Any]:
    """The cells under their keys. A column with the proper name wins over one with an alias."""
    keyed = {_key(name): value for name, value in cells.items()}
    return {aliases[name]: value for name, value in keyed.items() if name in aliases} | keyed


def text(value: Any) -> str:
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    if isinstance(value, dict | list | bool):
        return json.dumps(value, ensure_ascii=False, default=str)
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))  # a gap makes floats of a column of years
    return str(value).replace("\xa0", " ").strip()


def word(cells: Mapping[str, Any], column: str) -> str:
    found = unicodedata.normalize("NFC", " ".join(text(cells.get(column)).split()))
    if not found:
        raise ValueError(f"has no {column}")
    if len(found) > MAX_TOKEN or "\0" in found:
        raise ValueError(f"its {column} has a NUL or over {MAX_TOKEN:,} characters")
    return found.replace("’", "'")


def phrase(cells: Mapping[str, Any], column: str) -> str:
    """A word, where ice_cream is ice cream."""
    return re.sub(r"(?<=\w)_(?=\w)", " ", word(cells, column))


def number(cells: Mapping[str, Any], column: str) -> float:
    """`2`, `2.0`, `1,5`, `1 500` or `1,500.5`. `1,500` could be two numbers, and is refused."""
    written = plain = word(cells, column)
    whole = _GROUPED.match(written) if type(cells[column]) is str else None
    if whole and re.fullmatch(r"(?:[.,]\d+)?", rest := written[whole.end() :]):
        mark, is_single = whole["group"], not rest and whole[0].count(whole["group"]) == 1
        if is_single and (mark == "," or (mark == "." and column == "freq")):
            raise ValueError(
                f"the {column} {written} is ambiguous: write {written.replace(mark, '')}"
                f" or {written.replace(mark, '.')}0"
            )
        plain = written if is_single and mark == "." else whole[0].replace(mark, "") + rest
    try:
        value = float(plain.replace(",", ".").replace("−", "-").replace("_", "?"))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise ValueError(f"the {column} {written!r} is not a number")
    return value
