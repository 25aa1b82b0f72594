"""Where the shipped SQL and data are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the two folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE.parent if (_PACKAGE.parent / "sql/schema").is_dir() else _PACKAGE
SQL = _ROOT / "sql"
DATA = _ROOT / "data/resources"


def word_list(name: str) -> list[str]:
    """A shipped list with one word on each line."""
    return (DATA / f"{name}.txt").read_text(encoding="utf-8").split()
