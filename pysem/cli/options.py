"""The options that several commands take, and the way to the commands themselves."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from pysem.cli.printing import Output as Output

if TYPE_CHECKING:
    from pysem.api import Operations
    from pysem.store.session import Rows


DEFAULT_DB = Path("pysem.duckdb")
Db = Annotated[Path, Option("--db", envvar="PYSEM_DB", metavar="FILE", help="The database.")]
Format = Annotated[Output, Option("--format", help="How to print the rows.")]
Limit = Annotated[int, Option("--limit", "-n", help="The most rows in each list; 0 for all.")]
Model = Annotated[str | None, Option("--model", help="The model; by default the best in the file.")]
Pos = Annotated[str | None, Option("--pos", help="noun, name, verb, adj or adv.")]
Relation = Annotated[str | None, Option("--relation", help="subj, obj, amod, prep_in and so on.")]
Sense = Annotated[
    str | None, Option("--sense", help="Only the uses in this sense, as `senses` names it.")
]
Where = Annotated[
    str | None, Option("--where", help="A SQL condition on documents' metadata or `source`.")
]
Threads = Annotated[int | None, Option("--threads", help="How many cores to use; by default all.")]
Memory = Annotated[str | None, Option("--memory-limit", help="For the whole process: 4GB, say.")]
Scheduler = Annotated[str | None, Option("--scheduler", help="A Dask scheduler's address.")]


def group(help: str, shows_help: bool = True) -> typer.Typer:
    """Plain help, since loading rich would double the time that it takes."""
    return typer.Typer(
        help=help,
        no_args_is_help=shows_help,
        rich_markup_mode=None,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )


def commands(
    db: Path, threads: int | None = None, memory: str | None = None, scheduler: str | None = None
) -> "Operations[Rows]":
    from pysem.api import Operations
    from pysem.compute import Compute

    return Operations(db, Compute(threads, memory, scheduler), lambda rows: rows)
