"""The file's format number, and the numbered scripts that lead from each format to the next."""

import duckdb

from pysem.errors import PysemError
from pysem.resources import SQL
from pysem.store import sqlfiles, views
from pysem.store.database import PRIVATE, Database
from pysem.store.session import Relation

FORMAT_VERSION = 2


def format_of(db: Database) -> int:
    """Refuses a file that is not pysem's, or is newer than this version."""
    for schema in (PRIVATE, "main"):  # format 1 had no private schema
        try:
            version = int(db.value(f"select format_version from {schema}._file") or 0)
        except (duckdb.CatalogException, duckdb.BinderException):
            continue
        if version > FORMAT_VERSION:
            raise PysemError(
                f"{db.path} has format {version}, and this pysem reads format {FORMAT_VERSION}:"
                " upgrade pysem"
            )
        if version:
            return version
    raise PysemError(f"{db.path} is a DuckDB file, but not pysem's; choose another with --db")


def is_up_to_date(db: Database) -> bool:
    if format_of(db) < FORMAT_VERSION:
        return False
    return bool(db.value(f"select views_digest from {PRIVATE}._file") == views.digest())


def migrate(db: Database, version: int, **inputs: Relation) -> None:
    """Within a transaction, take the tables from format `version` to the present one."""
    for path in sorted(SQL.glob("migrations/*.sql")):
        if int(path.stem.partition("_")[0]) > version:
            file = f"migrations/{path.stem}"
            db.script(file, **{name: inputs[name] for name in sqlfiles.inputs(file)})
    db.use_private_schema()
    db.execute("update _file set format_version = ?", FORMAT_VERSION)
