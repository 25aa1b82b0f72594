"""A thesaurus and WordNet verb preferences from raw English text, in one DuckDB file."""

from os import PathLike
from typing import TYPE_CHECKING

from pysem.errors import PysemError

if TYPE_CHECKING:
    from pysem.api import Corpus
    from pysem.standalone import Parse

__all__ = ["Corpus", "PysemError", "open", "parse"]


def open(
    path: str | PathLike[str] = "pysem.duckdb",
    *,
    threads: int | None = None,
    memory_limit: str | None = None,
    scheduler: str | None = None,
) -> "Corpus":
    """The pysem file at `path`, which the first `add` or `run` creates."""
    from pysem.api import Corpus

    return Corpus(path, threads=threads, memory_limit=memory_limit, scheduler=scheduler)


def parse(text: str) -> "Parse":
    """The `tokens` and the `triples` of a text, as two DataFrames. No file is made."""
    from pysem import standalone

    return standalone.parse(text)


def __getattr__(name: str) -> object:
    if name == "Corpus":  # loaded late, so that `pysem --help` need not load DuckDB
        from pysem.api import Corpus

        return Corpus
    raise AttributeError(f"module 'pysem' has no attribute {name!r}")
