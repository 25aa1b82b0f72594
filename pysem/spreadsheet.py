"""Keep text in a CSV file from being run as a formula by a spreadsheet."""

import re

# Python and DuckDB both read these patterns.
FORMULA = r"^[ \t\r\n]*[=+\-@]|^[\t\r]"
NUMBER = r"[+-]?\d+([.,]\d+)?"


def guarded(text: str) -> str:
    """With an apostrophe in front, which spreadsheets take to mean text."""
    return f"'{text}" if re.match(FORMULA, text) and not re.fullmatch(NUMBER, text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and guarded(text[1:]) == text else text
