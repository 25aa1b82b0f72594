"""The one place that runs and logs SQL.

A step is a file under sql/steps with one query. Its caller hands it every input by name, and gets
its one output:

    split = db.step("preferences/first_split", pairs=pairs, priors=priors)
"""

import itertools
import logging
import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import duckdb

from pysem.interrupts import deferring_ctrl_c
from pysem.store import sqlfiles
from pysem.store.sqlfiles import quoted

ALL_ROWS = 2**31 - 1  # as a limit
_FEW_ROWS = 20_000
_log = logging.getLogger("pysem.sql")


class Rows(NamedTuple):
    """A query's result."""

    columns: list[str]
    rows: list[tuple[Any, ...]]
    totals: dict[str, Any] | None = None  # of all that was found, shown or not

    def dicts(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


@dataclass(eq=False)
class Relation:
    """Rows that a step can read: a table, or a query that runs as a part of its reader.

    A temporary table lasts for as long as Python refers to its Relation.
    """

    sql: str  # what stands after `from`
    name: str = ""  # for the log
    parameters: dict[str, Any] = field(default_factory=dict)
    inputs: list["Relation"] = field(default_factory=list)
    on_release: Callable[[], None] | None = None

    def __del__(self) -> None:
        if self.on_release:
            self.on_release()


def stored(name: str) -> Relation:
    """A table or a view of the file."""
    return Relation(name, name)


def union(*relations: Relation) -> Relation:
    """All the rows of relations that have the same columns."""
    sql = " union all by name ".join(f"select * from {relation.sql}" for relation in relations)
    parameters = {key: value for r in relations for key, value in r.parameters.items()}
    return Relation(f"({sql})", ", ".join(r.name for r in relations), parameters, [*relations])


class Session:
    """A connection. Arguments that are a `Relation` are a step's inputs; others are `$values`."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self.connection = connection
        self.is_changing = False  # within a transaction
        self._numbers = itertools.count(1)
        self._released: list[Callable[[], object]] = []

    def number(self) -> int:
        """A new one each time, to keep names apart."""
        return next(self._numbers)

    def query(self, step: str, /, **arguments: Any) -> Relation:
        """A step's output, computed anew whenever it is read."""
        return self._bind(f"steps/{step}", arguments)

    def step(self, step: str, /, **arguments: Any) -> Relation:
        """A step's output, computed now and kept in a temporary table."""
        return self.keep([self.query(step, **arguments)])

    def keep(self, parts: Iterable[Relation]) -> Relation:
        """One temporary table with the rows of all the parts, of which there is at least one."""
        kept, size = None, 0
        for part in parts:
            if kept:
                size += self.insert(kept.sql, part)
                continue
            name = "{}_{}".format(re.split(r"\W", part.name)[-1], next(self._numbers))
            made = self._run(f"create temp table {name} as select * from {part.sql}", part)
            kept, size = Relation(f"temp.{name}", name), self._rows(made).rows[0][0]
            kept.on_release = partial(self._released.append, self._dropping(kept.sql, False))
        assert kept
        if size > _FEW_ROWS and self.is_changing:
            kept.on_release = partial(self._released.append, self._dropping(kept.sql, True))
        return kept

    def drop(self, table: str) -> None:
        """A temporary one."""
        self._released.append(self._dropping(table, True))

    def given(self, columns: Any) -> Relation:
        """An Arrow table, or a mapping from each column's name to its values, for SQL to read."""
        from pysem.store.arrow import Releasable

        name, data = f"given_{next(self._numbers)}", Releasable(columns)
        with self._stoppable():
            self.connection.register(name, data)
        unregister = partial(self.connection.unregister, name)
        release = partial(self._released.extend, [data.release, unregister])
        return Relation(name, name, on_release=release)

    def rows(self, step: str, /, **arguments: Any) -> Rows:
        return self.fetch(self.query(step, **arguments))

    def fetch(self, relation: Relation) -> Rows:
        return self._rows(self._read(relation))

    def count(self, relation: Relation) -> int:
        return int(
            self._rows(self._run(f"select count(*) from {relation.sql}", relation)).rows[0][0]
        )

    def arrays(self, relation: Relation) -> dict[str, Any]:
        """Each column as a NumPy array."""
        result = self._read(relation)
        with self._stoppable():
            return result.fetchnumpy()

    def arrow(self, relation: Relation) -> Any:
        with self._statement(relation):
            query = f"select * from {relation.sql}"
            return self.connection.sql(query, params=relation.parameters).to_arrow_table()

    def insert(self, table: str, rows: Relation | Mapping[str, Any]) -> int:
        """Returns how many rows there were."""
        rows = rows if isinstance(rows, Relation) else self.given(rows)
        done = self._run(f"insert into {table} by name select * from {rows.sql}", rows)
        return int(self._rows(done).rows[0][0])

    def replace(self, table: str, rows: Relation) -> None:
        self.execute(f"delete from {table}")
        self.insert(table, rows)

    def delete(self, tables: Iterable[str], key: str, rows: Relation) -> None:
        """Take from each table the rows whose column `key` has a value that `rows` has too."""
        for table in tables if self.count(rows) else []:
            self._run(f"delete from {table} where {key} in (select {key} from {rows.sql})", rows)

    def update(self, table: str, key: str, columns: Iterable[str], rows: Relation) -> None:
        """Set the columns to the values in `rows`, where the column `key` is the same."""
        changes = ", ".join(f"{quoted(column)} = new.{quoted(column)}" for column in columns)
        match = f"from {rows.sql} as new where {table}.{key} = new.{key}"
        self._run(f"update {table} set {changes} {match}", rows)

    def script(self, file: str, /, **inputs: Relation) -> None:
        """Run a file of sql/schema or sql/migrations. A blank line follows each statement."""
        text = sqlfiles.expand(file, {name: relation.sql for name, relation in inputs.items()})
        for number, statement in enumerate(re.split(r";\n\n", text), 1):
            self._run(statement, Relation("", f"{file}, statement {number}"))

    def execute(self, text: str, /, *parameters: Any) -> duckdb.DuckDBPyConnection:
        return self._run(text, Relation("", text.partition("\n")[0]), parameters)

    def select(self, text: str, /, *parameters: Any) -> Rows:
        return self._rows(self.execute(text, *parameters))

    def value(self, text: str, /, *parameters: Any) -> Any:
        """The first cell of a one-line query, or None."""
        rows = self.select(text, *parameters).rows
        return rows[0][0] if rows else None

    def _dropping(self, table: str, is_large: bool) -> Callable[[], object]:
        """DuckDB keeps a dropped table until the transaction ends, but frees a dropped column."""
        columns = self.select(f"select * from {table} limit 0").columns if is_large else []
        changes = ["add column _spare boolean", *(f"drop column {quoted(c)}" for c in columns)]
        emptying = "".join(f"alter table if exists {table} {change};" for change in changes)
        return partial(
            self.connection.execute, f"{emptying * is_large}drop table if exists {table}"
        )

    def _bind(self, file: str, arguments: dict[str, Any]) -> Relation:
        inputs = {name: value for name, value in arguments.items() if isinstance(value, Relation)}
        suffix = f"_{next(self._numbers)}"
        sql = sqlfiles.expand(file, {name: given.sql for name, given in inputs.items()}, suffix)
        values = {name + suffix: value for name, value in arguments.items() if name not in inputs}
        for given in inputs.values():
            values |= given.parameters
        return Relation(f"({sql})", file.removeprefix("steps/"), values, [*inputs.values()])

    def _read(self, relation: Relation) -> duckdb.DuckDBPyConnection:
        return self._run(f"select * from {relation.sql}", relation)

    def _run(self, text: str, about: Relation, values: Any = None) -> duckdb.DuckDBPyConnection:
        with self._statement(about):
            return self.connection.execute(text, values or about.parameters)

    @contextmanager
    def _statement(self, about: Relation) -> Iterator[None]:
        """Drops the tables that are no longer needed, and logs the time that the block takes."""
        started = time.perf_counter()
        with self._stoppable():
            while self._released:
                self._released.pop()()
            yield
        _log.debug("%7.3f s  %s", time.perf_counter() - started, about.name)

    def _rows(self, result: duckdb.DuckDBPyConnection) -> Rows:
        with self._stoppable():
            return Rows([column[0] for column in result.description], result.fetchall())

    @contextmanager
    def _stoppable(self) -> Iterator[None]:
        with deferring_ctrl_c(self.connection.interrupt):
            yield
