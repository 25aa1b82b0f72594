"""The one place that runs and logs SQL."""

import logging
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from typing import Any, NamedTuple

import duckdb

from pysem.interrupts import deferring_ctrl_c
from pysem.resources import SQL

_log = logging.getLogger("pysem.sql")


class Rows(NamedTuple):
    """A query's result."""

    columns: list[str]
    rows: list[tuple[Any, ...]]

    def dicts(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


@cache
def sql_text(name: str) -> str:
    return (SQL / f"{name}.sql").read_text(encoding="utf-8")


@cache
def _statements(name: str) -> list[tuple[str, set[str]]]:
    """A file's statements, each with the parameters that it uses."""
    texts = re.split(r";\n\n", sql_text(name))  # a blank line follows each statement
    return [(text, set(re.findall(r"\$([a-z_]+)", text))) for text in texts]


def quoted(identifier: str) -> str:
    return '"' + identifier.replace('"', '""') + '"'


def literal(text: str) -> str:
    """For the few statements (`comment on`, `attach`) that take no parameters."""
    return "'" + text.replace("'", "''") + "'"


class Session:
    """A connection that runs the files under sql/ by name."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self.connection = connection

    def run(self, name: str, /, **parameters: Any) -> duckdb.DuckDBPyConnection:
        """Run a file; the result is that of its last statement."""
        for number, (text, used) in enumerate(_statements(name), 1):
            started = time.perf_counter()
            with self._stoppable(text):
                self.connection.execute(text, {key: parameters[key] for key in used})
            _log.debug("%7.3f s  %s, statement %d", time.perf_counter() - started, name, number)
        return self.connection

    def arrow(self, name: str, /) -> Any:
        """The result of a file that is one query, as an Arrow table."""
        started = time.perf_counter()
        with self._stoppable(sql_text(name)):
            table = self.connection.sql(sql_text(name)).to_arrow_table()
        _log.debug("%7.3f s  %s", time.perf_counter() - started, name)
        return table

    def shadow(self, name: str, /) -> None:
        """Make a view's file a temporary view, which reads temporary relations before stored ones.

        So one formula serves both the file's users and a build or a query with other inputs.
        """
        view = quoted(name.rpartition("/")[2])
        self.execute(f"create or replace temp view {view} as\n{sql_text(f'views/{name}')}")

    def execute(self, text: str, /, *parameters: Any) -> duckdb.DuckDBPyConnection:
        _log.debug("%s", text.partition("\n")[0])
        with self._stoppable():
            return self.connection.execute(text, parameters)

    def rows(self, name: str, /, **parameters: Any) -> Rows:
        return self._fetch(self.run(name, **parameters))

    def select(self, text: str, /, *parameters: Any) -> Rows:
        return self._fetch(self.execute(text, *parameters))

    def value(self, text: str, /, *parameters: Any) -> Any:
        """The first cell of a one-line query, or None."""
        rows = self.select(text, *parameters).rows
        return rows[0][0] if rows else None

    @contextmanager
    def lend(self, **tables: Any) -> Iterator[None]:
        """Let SQL read Arrow tables, or mappings from column name to values, by name."""
        from pysem.store.arrow import Loan, table

        lent = {n: Loan(table(t)) if isinstance(t, Mapping) else t for n, t in tables.items()}
        try:
            with self._stoppable():
                for name, data in lent.items():
                    self.connection.register(name, data)
            yield
        finally:
            for name, data in lent.items():
                # A failed transaction takes no more statements.
                with self._stoppable(), suppress(duckdb.Error):
                    self.connection.unregister(name)
                if isinstance(data, Loan):
                    del data.table

    def append(self, name: str, columns: Mapping[str, Any]) -> None:
        with self.lend(appended=columns):
            self.execute(f"insert into {quoted(name)} by name select * from appended")

    def _fetch(self, result: duckdb.DuckDBPyConnection) -> Rows:
        with self._stoppable():
            return Rows([column[0] for column in result.description], result.fetchall())

    def _stoppable(self, own_text: str = "") -> AbstractContextManager[None]:
        """DuckDB 2.0 can hang if stopped in a recursive query. Ours are short, and may finish."""
        may_hang = "with recursive" in own_text
        return deferring_ctrl_c() if may_hang else deferring_ctrl_c(self.connection.interrupt)
