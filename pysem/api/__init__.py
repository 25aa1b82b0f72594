"""What pysem can do to a file. The command line and the server only give these operations a form.

Each opens the file, works, and closes it, so no lock is held between calls. Heavy imports wait
inside the operations that need them, which keeps look-ups quick to start.
"""

from typing import TYPE_CHECKING

from pysem.api.asking import Asking
from pysem.api.base import Result
from pysem.api.building import Building
from pysem.api.evaluating import Evaluating
from pysem.api.exporting import Exporting
from pysem.api.searching import Searching
from pysem.arguments import PathName
from pysem.compute import Compute
from pysem.store.session import Rows

if TYPE_CHECKING:
    import pandas

    from pysem.query.matrix import Matrix


class Operations(
    Building[Result], Asking[Result], Searching[Result], Evaluating[Result], Exporting[Result]
):
    """Every operation."""


class Corpus(Operations["pandas.DataFrame"]):
    """A pysem file. It holds no lock between calls, so there is nothing to close."""

    def __init__(
        self,
        path: PathName,
        *,
        threads: int | None = None,
        memory_limit: str | None = None,
        scheduler: str | None = None,
    ) -> None:
        super().__init__(path, Compute(threads, memory_limit, scheduler), _data_frame)

    def matrix(self, model: str | None = None, *, pos: str = "noun") -> "Matrix":
        """A thesaurus's `weights` as a SciPy sparse array, with its `words` and `attributes`."""
        from pysem.query.matrix import matrix

        with self._reading() as db:
            return matrix(db, model, pos)

    def __enter__(self) -> "Corpus":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def __repr__(self) -> str:
        return f"pysem.open({str(self.path)!r})"


def _data_frame(rows: Rows) -> "pandas.DataFrame":
    import pandas

    frame = pandas.DataFrame(rows.rows, columns=rows.columns)
    frame.attrs.update(rows.totals or {})
    return frame
