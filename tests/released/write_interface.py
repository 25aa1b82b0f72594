"""Write interface.json: what the released manual promises. Run it as write_format_1.py is run."""

import inspect
import json
import re
from pathlib import Path

from typer.main import get_command

import pysem
from docs.generate import leaves
from pysem.cli import app
from tests.helpers import rows


def interface(database):
    methods = inspect.getmembers(pysem.Corpus, inspect.isfunction)
    views = """select table_name, list(column_name order by column_index) from duckdb_columns()
        where table_name in (select view_name from duckdb_views() where not internal)
        and table_name[1] <> '_' and table_name <> 'my_words' group by all order by all"""
    return {
        "commands": {
            name: [flag for parameter in command.params for flag in parameter.opts]
            for name, command in leaves(get_command(app), "pysem")
        },
        "methods": {n: list(inspect.signature(m).parameters) for n, m in methods if n[0] != "_"},
        "views": dict(rows(database, views)),
    }


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", Path("docs", page).read_text(), re.DOTALL)


if __name__ == "__main__":
    found = interface("/tmp/format-1/format_1.duckdb")
    found |= {"sql": blocks("cookbook.md", "sql"), "python": blocks("python.md", "python")[0]}
    text = re.sub(r"\n {3,}|\n  (?=\])", " ", json.dumps(found, indent=1, ensure_ascii=False))
    Path(__file__).with_name("interface.json").write_text(text + "\n")
