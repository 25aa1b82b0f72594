"""The Python API: the commands, with pandas tables for results."""

import pandas as pd

from pysem.commands import Commands
from pysem.store.session import Rows


class Corpus(Commands[pd.DataFrame]):
    """A pysem file. It holds no lock between calls, so there is nothing to close."""

    def _result(self, rows: Rows) -> pd.DataFrame:
        return pd.DataFrame(rows.rows, columns=rows.columns)

    def __enter__(self) -> "Corpus":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def __repr__(self) -> str:
        return f"pysem.open({str(self.path)!r})"
