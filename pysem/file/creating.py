"""Make a new file: the tables, the views, WordNet and the gold standards."""

import hashlib
import os
import shutil
from contextlib import suppress
from pathlib import Path

import duckdb

from pysem import disk
from pysem.compute import Compute
from pysem.corpus import metadata, provenance
from pysem.errors import PysemError
from pysem.interrupts import deferring_ctrl_c
from pysem.resources import DATA, SQL
from pysem.store import views
from pysem.store.database import NO_DOWNLOADS, PRIVATE, STORAGE_VERSION, Database
from pysem.store.migrations import FORMAT_VERSION


def create(path: Path, wordnet: Path | None) -> None:
    """The file appears whole or not at all."""
    if not path.resolve().parent.is_dir():
        raise PysemError(f"cannot make {path}: there is no folder {path.parent}")
    with disk.staged(path.resolve(), replace=False) as draft:
        blank = None if wordnet else _cached_blank()
        if blank and blank.exists():
            shutil.copyfile(blank, draft)
            return
        _build(draft, wordnet)
        if blank:
            with suppress(OSError):  # the cache only saves time
                blank.parent.mkdir(parents=True, exist_ok=True)
                with disk.staged(blank) as copy:
                    shutil.copyfile(draft, copy)


def _cached_blank() -> Path:
    """Where an empty file for this schema and these resources is kept, since one takes seconds."""
    digest = hashlib.sha256(f"{FORMAT_VERSION} {duckdb.__version__} {views.digest()}".encode())
    for file in sorted(SQL.glob("schema/*")):
        digest.update(file.read_bytes())
    for file in sorted(DATA.rglob("*.*")):
        digest.update(f"{file.name} {file.stat().st_size} {file.stat().st_mtime_ns}".encode())
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(home, "pysem", f"blank-{digest.hexdigest()[:16]}.duckdb")


def _build(path: Path, wordnet: Path | None) -> None:
    from pysem.wordnet import princeton

    if wordnet:
        tables = princeton.read_wordnet(wordnet)
    else:
        tables = {name: _shipped(f"wordnet/{name}") for name in princeton.TABLES}
    config = {"storage_compatibility_version": STORAGE_VERSION, **NO_DOWNLOADS}
    with duckdb.connect(path, config=config) as opened:
        db = Database(opened, path, Compute())
        db.execute(f"set enable_progress_bar = false; create schema {PRIVATE}")
        db.use_private_schema()
        with db.transaction():
            for group in ("corpus", "wordnet", "models", "evaluation"):
                db.script(f"schema/{group}")
            given = {f"read_{name}": db.given(table) for name, table in tables.items()}
            with deferring_ctrl_c():  # DuckDB can hang if it is stopped in a recursive query
                db.script("schema/load_wordnet", **given)
            golds = {name: db.given(_shipped(name)) for name in ("roget", "webster")}
            db.script("schema/load_golds", **golds)
            name = str(wordnet.resolve()) if wordnet else "WordNet 3.0"
            db.execute("insert into _file values (?, ?, null, null, 0)", FORMAT_VERSION, name)
            provenance.note_read(db, map(disk.real, wordnet.rglob("*.*") if wordnet else []))
            views.refresh(db)
            metadata.refresh_view(db)


def _shipped(name: str) -> object:
    import pyarrow.parquet as pq

    return pq.ParquetFile(DATA / f"{name}.parquet").read()
