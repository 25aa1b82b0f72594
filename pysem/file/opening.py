"""Open a pysem file to read or to write. One from an earlier version is upgraded first."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pysem.compute import Compute
from pysem.errors import Locked, PysemError
from pysem.store import migrations
from pysem.store.database import Database, connected, explained

_ALL_CORES = Compute()


@contextmanager
def reading(path: Path, compute: Compute = _ALL_CORES) -> Iterator[Database]:
    with connected(path, compute, read_only=True) as db:
        if migrations.is_up_to_date(db):
            db.use_private_schema()
            yield db
            return
    with _upgrade_explained(path), connected(path, compute, read_only=False) as db:
        _upgrade(db)
    with reading(path, compute) as db:
        yield db


@contextmanager
def writing(
    path: Path, compute: Compute = _ALL_CORES, create: bool = False, wordnet: Path | None = None
) -> Iterator[Database]:
    """Take the file's lock. A file made here is removed again if nothing was stored in it."""
    is_new = create and not path.exists()
    if is_new:
        from pysem.file import creating

        with explained(path):
            creating.create(path, wordnet)
    db = None
    try:
        with connected(path, compute, read_only=False) as db:
            if not migrations.is_up_to_date(db):
                with _upgrade_explained(path), explained(path):
                    _upgrade(db)
            db.use_private_schema()
            recorded = db.value("select wordnet from _file")
            if wordnet and recorded != str(wordnet.resolve()):
                raise PysemError(
                    f"{path} was made with another WordNet ({recorded}); --wordnet needs a new --db"
                )
            yield db
    except BaseException:
        if is_new and db and not db.has_committed:
            path.unlink(missing_ok=True)
            Path(f"{path}.wal").unlink(missing_ok=True)
        raise


def _upgrade(db: Database) -> None:
    from pysem.file.upgrading import upgrade

    upgrade(db)


@contextmanager
def _upgrade_explained(path: Path) -> Iterator[None]:
    need = f"{path} is from another version of pysem and must be upgraded once, but"
    try:
        yield
    except Locked as error:
        raise PysemError(
            f"{need} it is locked by another program {error.holder}: close that, and try again"
        ) from None
    except PysemError as error:
        raise PysemError(
            f"{need} it cannot be written: copy it to a writable place with room for twice its"
            f" size, and give that as --db ({error})"
        ) from None
