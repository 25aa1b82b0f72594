"""What the server and the report share: the front end's files, and the form of its data."""

import json
import re
from decimal import Decimal
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).with_name("static")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
    " base-uri 'none'; form-action 'none'"
)
_ODD = re.compile(r"[:,[]-?(?:Infinity|NaN)")


def _finite(found: re.Match[str]) -> str:
    """JSON has no such numbers, so they go as text."""
    return found[1] or f'"{found[0]}"'


def as_json(data: Any) -> bytes:
    def plain(value: Any) -> Any:
        return float(value) if isinstance(value, Decimal) else str(value)

    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=plain)
    if _ODD.search(text):
        text = re.sub(r'("(?:[^"\\]|\\.)*")|-?Infinity|NaN', _finite, text)
    return text.encode(errors="replace")
