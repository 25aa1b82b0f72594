"""Make a new file: the tables, the documented views, WordNet and the gold standards."""

import hashlib
import os
import re
import shutil
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

import duckdb

from pysem.errors import PysemError
from pysem.resources import DATA, SQL
from pysem.store.database import FORMAT_VERSION, Database
from pysem.store.session import Session, literal, quoted, sql_text

STORAGE_VERSION = "v1.0.0"  # what DuckDB 1.x, and so most BI drivers, can read


def create(path: Path, wordnet: Path | None) -> None:
    """The file appears whole or not at all."""
    if not path.resolve().parent.is_dir():
        raise PysemError(f"cannot make {path}: there is no folder {path.parent}")
    with staged(path.resolve(), replace=False) as draft:
        blank = None if wordnet else _cached_blank()
        if blank and blank.exists():
            shutil.copyfile(blank, draft)
            return
        _build(draft, wordnet)
        if blank:
            with suppress(OSError):  # the cache only saves time
                blank.parent.mkdir(parents=True, exist_ok=True)
                with staged(blank) as copy:
                    shutil.copyfile(draft, copy)


@contextmanager
def staged(path: Path, replace: bool = True) -> Iterator[Path]:
    """A scratch name beside `path`; what is written there takes its place in one step."""
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.partial")
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        if replace or not path.exists():
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
        Path(f"{draft}.wal").unlink(missing_ok=True)


def require_wordnet(db: Database, wordnet: Path) -> None:
    recorded = db.value("select wordnet from _file")
    if recorded != str(wordnet.resolve()):
        raise PysemError(
            f"{db.path} was made with another WordNet ({recorded}); --wordnet needs a new --db"
        )


@cache
def catalog() -> dict[str, Any]:
    return tomllib.loads((SQL / "views/catalog.toml").read_text(encoding="utf-8"))


def view_files() -> dict[str, str]:
    """Each view's name and file, in the order in which they are made."""
    stages = catalog()["views"].items()
    return {name: f"views/{folder}/{name}" for folder, names in stages for name in names}


def documentation(view: str) -> tuple[str, dict[str, str]]:
    """A view's file opens with its description, then `-- column: meaning` for its own columns."""
    header = re.split(r"\n(?!--)", sql_text(view_files()[view]))[0]
    parts = [" ".join(re.sub(r"(?m)^--", "", p).split()) for p in re.split(r"\n-- (\w+):", header)]
    return parts[0], catalog()["columns"] | dict(zip(parts[1::2], parts[2::2], strict=True))


def _cached_blank() -> Path:
    """Where an empty file for this schema and these resources is kept, since one takes seconds."""
    digest = hashlib.sha256(f"{FORMAT_VERSION} {duckdb.__version__}".encode())
    for file in sorted([*SQL.glob("schema/*"), *SQL.glob("views/**/*.*")]):
        digest.update(file.read_bytes())
    for file in sorted(DATA.rglob("*.*")):
        digest.update(f"{file.name} {file.stat().st_size} {file.stat().st_mtime_ns}".encode())
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(home, "pysem", f"blank-{digest.hexdigest()[:16]}.duckdb")


def _build(path: Path, wordnet: Path | None) -> None:
    from pysem.wordnet import princeton

    with duckdb.connect(path, config={"storage_compatibility_version": STORAGE_VERSION}) as opened:
        db = Session(opened)
        db.execute("set enable_progress_bar = false")
        db.execute("begin")
        for group in ("corpus", "wordnet", "models", "evaluation"):
            db.run(f"schema/{group}")
        if wordnet:
            tables = princeton.read_wordnet(wordnet)
        else:
            files = {name: DATA / f"wordnet/{name}.parquet" for name in princeton.TABLES}
            tables = {name: opened.read_parquet(str(file)) for name, file in files.items()}
        with db.lend(**{f"read_{name}": table for name, table in tables.items()}):
            db.run("schema/load_wordnet")
        db.run(
            "schema/load_resources",
            roget=str(DATA / "roget.parquet"),
            webster=str(DATA / "webster.parquet"),
            format_version=FORMAT_VERSION,
            wordnet=str(wordnet.resolve()) if wordnet else "WordNet 3.0",
        )
        _create_views(db)
        db.execute("commit")
        db.execute("checkpoint")


def _create_views(db: Session) -> None:
    for name, file in view_files().items():
        db.execute(f"create view {quoted(name)} as\n{sql_text(file)}")
        description, meanings = documentation(name)
        if name[1:] in catalog()["per_predicate"]:
            db.execute(sql_text("schema/per_predicate").replace("some_rows", name[1:]))
            db.execute(f"comment on macro table {name[1:]} is {literal(description)}")
        elif not name.startswith("_"):
            db.execute(f"comment on view {quoted(name)} is {literal(description)}")
            for column, *_ in db.execute(f"describe {quoted(name)}").fetchall():
                target = f"{quoted(name)}.{quoted(column)}"
                db.execute(f"comment on column {target} is {literal(meanings[column])}")
