"""What a caller may give for a path, a list, a table or a limit, as the code takes them."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict

from pysem.errors import PysemError
from pysem.store.session import ALL_ROWS

if TYPE_CHECKING:
    import pandas

    from pysem.readers.side_tables import Table

PathName: TypeAlias = str | os.PathLike[str]
TableLike: TypeAlias = "PathName | pandas.DataFrame | Iterable[Mapping[str, Any]]"
Paths: TypeAlias = "PathName | Iterable[PathName] | pandas.DataFrame"
Names: TypeAlias = str | Sequence[str] | None
Words: TypeAlias = PathName | Iterable[str] | None


class AddArguments(TypedDict, total=False):
    """The options of `pysem add`, and `texts`: strings, or a table of texts or of triples."""

    texts: "Iterable[str] | pandas.DataFrame | None"
    sample: bool
    nltk: Names
    input_format: str | None
    text_column: str | None
    id_column: str | None
    encoding: str | None
    metadata: PathName | None
    lemmas: PathName | None
    parser: str | None
    mentioning: str | None
    dedupe: bool
    skip_bad: bool
    restore: bool
    any_language: bool
    wordnet: PathName | None


def optional_path(path: PathName | None) -> Path | None:
    return None if path is None else Path(path).expanduser()


def row_limit(limit: int | None) -> int:
    """0 stands for no limit."""
    limit = limit or 0
    if limit < 0:
        raise PysemError("--limit is a number of rows, or 0 for all")
    return min(limit, ALL_ROWS) or ALL_ROWS


def as_list(values: Any) -> list[Any]:
    """One value, several, or None."""
    if values is None:
        return []
    return [values] if isinstance(values, str | os.PathLike) else list(values)


def as_table(table: TableLike) -> "Table":
    if isinstance(table, str | os.PathLike):
        return Path(table).expanduser()
    if hasattr(table, "__arrow_c_stream__") and not hasattr(table, "iloc"):  # polars, and Arrow
        import pyarrow

        from pysem.readers.tables import arrow_rows

        return arrow_rows(pyarrow.table(table))
    if hasattr(table, "to_dict"):
        frame: Any = table.rename(columns=str)  # type: ignore[union-attr]
        # A single-precision 0.1 goes by its shortest spelling, or it would be 0.10000000149.
        for name in frame.select_dtypes("float32"):
            frame[name] = frame[name].astype("float32").to_numpy().astype(str).astype(float)
        return list(frame.astype(object).where(frame.notna(), None).to_dict("records"))
    return list(table)


def in_memory(given: Any) -> bool:
    """Whether what stands in the place of paths is a table or a column of texts."""
    is_rows = isinstance(given, list | tuple) and bool(given) and isinstance(given[0], Mapping)
    return is_rows or any(
        hasattr(given, name) for name in ("to_dict", "to_list", "to_pylist", "columns")
    )


def as_rows(texts: Any) -> "Table":
    """A table's rows; or for strings, a row with the `text` of each."""
    if hasattr(texts, "collect") and hasattr(texts, "lazy"):  # a lazy frame of polars
        texts = texts.collect()
    if hasattr(texts, "columns") or hasattr(texts, "schema"):
        return as_table(texts)
    listed = texts.to_pylist() if hasattr(texts, "to_pylist") else as_list(texts)
    return [t if isinstance(t, Mapping) else {"text": t if t == t else None} for t in listed]


def as_words(words: Words) -> list[str] | None:
    """The words of a file, or the words themselves."""
    if isinstance(words, str | os.PathLike):
        from pysem.readers.side_tables import word_list

        return word_list(Path(words).expanduser())
    return None if words is None else list(words)


def table_name(table: TableLike) -> str:
    return Path(table).name if isinstance(table, str | os.PathLike) else "table"
