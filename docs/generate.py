"""Write commands.md from the help texts and schema.md from the file's own comments."""

import inspect
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from typer.main import get_command

from pysem.cli import app
from pysem.corpus import metadata
from pysem.file.opening import writing
from pysem.relations import LINKS, RELATIONS
from pysem.store import views

COMMANDS = """# Commands

This page is made from `--help` by `make docs`. Results go to stdout; progress and messages go to
stderr. A mistake gets one line and a non-zero exit, with nothing changed. Set `PYSEM_DEBUG=1` to
see each SQL statement's time.

These options mean the same wherever they are taken:

| option | meaning |
| --- | --- |
| `--db FILE` | The database: by default `$PYSEM_DB`, or else `pysem.duckdb`. |
| `--format` | `table`, `csv` or `json`. A table may leave out columns that the other two have. |
| `--threads N` | The cores for DuckDB, for parsing and for the search; by default all. |
| `--memory-limit SIZE` | Such as `4GB`, for the whole process; see [scale](scale.md#memory). |
| `--scheduler ADDRESS` | Parse and search on a Dask cluster; see [scale](scale.md). |
"""
SHARED = {"db", "threads", "memory", "scheduler"}
SCHEMA = """# Schema

This page is made from the file's own comments by `make docs`. Every relation is a view in the
schema `main`, and reads in any DuckDB client from 1.4 on, without pysem. The schema `pysem/private`
may change in any version. Tables and views of your own survive every command.

A triple's `relation` says what the noun is to the predicate. X stands for any preposition, and a
passive counts as the active sentence would.

| relation | example | noun, predicate |
| --- | --- | --- |
""" + "".join(f"| `{kind.name}` | {kind.example} | {kind.triple} |\n" for kind in RELATIONS + LINKS)


def leaves(command: Any, name: str) -> Iterator[tuple[str, Any]]:
    if not hasattr(command, "commands") or name == "pysem evaluate":
        yield name, command
    for word, below in getattr(command, "commands", {}).items():
        yield from leaves(below, f"{name} {word}")


def commands_page() -> str:
    lines = [COMMANDS]
    for name, command in leaves(get_command(app), "pysem"):
        text, _, example = inspect.cleandoc(command.help).partition("Example: ")
        lines += [f"## {name}\n\n{text.strip()}\n\n    {example}\n"]
        own = [p for p in command.params if p.name not in SHARED and p.opts != ["--format"]]
        own += [p for p in command.params if p.name == "format"]
        if own:
            lines.append("| argument | meaning |\n| --- | --- |")
        for parameter in own:
            flags = [*parameter.opts, *parameter.secondary_opts]
            shown = ", ".join(f"`{flag if flag[0] == '-' else flag.upper()}`" for flag in flags)
            default = f" Default: {parameter.default}." if parameter.default else ""
            lines.append(f"| {shown} | {parameter.help}{default} |")
        lines += [""] * bool(own)
    return "\n".join(lines)


def schema_page() -> str:
    lines = [SCHEMA, f"## {metadata.VIEW}\n\n{metadata.DESCRIPTION}\n"]
    with tempfile.TemporaryDirectory() as folder, writing(Path(folder, "f"), create=True) as db:
        for view in views.view_files():
            is_macro = view[1:] in views.catalog()["per_predicate"]
            if view.startswith("_") and not is_macro:
                continue
            description, meanings = views.documentation(view)
            if is_macro:
                call = f"select * from {view[1:]}('clark_weir', 'obj', 'eat')"
                description += (
                    f"\n\nA table macro of a model, a relation and a predicate:\n`{call}`."
                )
            lines += [f"## {view.lstrip('_')}\n\n{description}\n"]
            lines.append("| column | type | meaning |\n| --- | --- | --- |")
            for column, kind, *_ in db.select(f"describe {view}").rows:
                lines.append(f"| `{column}` | {kind.lower()} | {meanings[column]} |")
            lines.append("")
    return "\n".join(lines)


PAGES = {"commands.md": commands_page, "schema.md": schema_page}

if __name__ == "__main__":
    for page, make in PAGES.items():
        Path(__file__).with_name(page).write_text(make(), encoding="utf-8")
