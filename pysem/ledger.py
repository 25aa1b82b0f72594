"""A hidden file beside pysem's outputs that lists them, so that `add` does not read them back."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from pysem import disk

NAME = ".pysem-outputs"


def record(output: Path) -> None:
    there = {
        name: known for name, known in listed(output.parent).items() if _is_there(output, name)
    }
    with disk.staged(output.with_name(NAME)) as draft:
        draft.write_text(json.dumps(there | {output.name: digest(output)}), encoding="ascii")


def listed(folder: Path) -> dict[str, str]:
    """The name and the digest of each output in the folder."""
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((folder / NAME).read_bytes()))
    return {}


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _is_there(beside: Path, name: str) -> bool:
    return (beside.parent / name).exists()
