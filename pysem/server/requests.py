"""Which operations a browser may ask for, and with which arguments."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from pysem.api import Operations
from pysem.api.browsing import Browsing
from pysem.corpus.filters import as_filter
from pysem.errors import PysemError
from pysem.store.session import Rows

MOST_ROWS = 100_000
_WORD, _WINDOW = "pos sense model where", "window left right by"
# Nothing here takes SQL or a path. The first argument is needed, unless it ends in `?`.
OPERATIONS = {
    "overview": "",
    "suggest": "word",
    "entries": "word pos",
    "passage": "sentence_id",
    "classes": "word model",
    "lines": f"word {_WORD} {_WINDOW} relation role with_word near sort sample seed good metadata"
    " form outside limit offset",
    "freq": f"query? {_WORD} by bin limit",
    "collocates": f"query {_WORD} {_WINDOW} measure limit",
    "ngrams": "size? containing where limit",
    "sketch": f"word {_WORD} versus sort limit",
    "senses": "noun model",
    "similar": "word pos model limit",
    "diff": "word other pos model limit",
    "terms": "word? where limit",
    "keywords": "where versus pos limit",
    "topics": "word? model limit",
    "candidates": "pos?",
}


class Workbench(Operations[Rows], Browsing[Rows]):
    """Every operation, and those that only the browser needs."""


def _number(text: str) -> int:
    if not 0 <= (number := int(text)) < 2**31:
        raise ValueError
    return number


_READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys("window left right sample seed offset size sentence_id".split(), _number),
    **dict.fromkeys(("where", "versus"), lambda text: as_filter(json.loads(text))),
    "outside": lambda text: as_filter(json.loads(text))._replace(is_opposite=True),
    "limit": lambda text: min(_number(text) or MOST_ROWS, MOST_ROWS),
    "good": lambda text: text == "true",
}


def answer(workbench: Workbench, operation: str, given: Mapping[str, str]) -> dict[str, Any]:
    names = OPERATIONS[operation].split()
    if unknown := set(given) - {name.rstrip("?") for name in names}:
        raise PysemError(f"{operation} takes no {min(unknown)!r}")
    if names and not names[0].endswith("?") and names[0] not in given:
        raise PysemError(f"{operation} needs a {names[0]}")
    arguments = {}
    for name, text in given.items():
        try:
            arguments[name] = _READERS.get(name, str)(text)
        except (ValueError, RecursionError):
            raise PysemError(f"{name} cannot be {text[:50]!r}") from None
    if "outside" in arguments:
        arguments["where"] = arguments.pop("outside")
    if "sample" in arguments:
        arguments.setdefault("limit", min(arguments["sample"], MOST_ROWS))
    found = getattr(workbench, operation)(**arguments)
    return {"rows": found.dicts(), "totals": found.totals} if isinstance(found, Rows) else found


def review(workbench: Workbench, body: bytes) -> dict[str, Any]:
    """Store one decision: an object with `word`, `other`, `decision` and `both_ways`."""
    try:
        row = json.loads(body)
    except (ValueError, RecursionError):
        row = None
    if not isinstance(row, dict):
        raise PysemError("a decision is a JSON object")
    return {"rows": workbench.review([row]).dicts()}
