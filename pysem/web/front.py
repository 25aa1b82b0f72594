"""What the server and the report share: the front end's files, and the form of its data."""

import json
from decimal import Decimal
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).with_name("static")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
    " base-uri 'none'; form-action 'none'"
)


def as_json(data: Any) -> bytes:
    def plain(value: Any) -> Any:
        return float(value) if isinstance(value, Decimal) else str(value)

    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=plain)
    return text.encode(errors="replace")
