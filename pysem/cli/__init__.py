"""The command line. It parses arguments and prints; `pysem.api` does the work."""

import gc
import os
import sys

import typer

from pysem.cli import corpus, evaluate, lookup, messages, models, outputs, search
from pysem.cli.options import group
from pysem.cli.printing import printable
from pysem.errors import PysemError

app = group(
    """A thesaurus and WordNet verb preferences from English text, in one DuckDB file.

    Start with `pysem run --sample`, or `pysem run FOLDER` for your own text."""
)
for _command in (
    *(corpus.run, corpus.add, corpus.remove, search.lines, search.freq, search.collocates),
    *(search.ngrams, search.sketch, search.terms, search.keywords, lookup.similar, lookup.diff),
    *(lookup.compare, lookup.topics, lookup.senses, lookup.prefers, lookup.score),
    *(outputs.serve, outputs.report, outputs.export, outputs.review),
    *(outputs.sql, outputs.info, outputs.check, corpus.reparse),
):
    app.command(_command.__name__)(_command)
app.command("import")(models.import_model)
app.add_typer(models.app, name="build")
app.add_typer(evaluate.app, name="evaluate")


@app.callback(invoke_without_command=True)
def _options(version: bool = typer.Option(False, "--version", help="Show the version.")) -> None:
    if version:
        from importlib import metadata

        print(f"pysem {metadata.version('pysem-duckdb')}")
        raise typer.Exit


def main() -> None:
    # Parsing makes millions of small objects and no cycles; looking for cycles costs a tenth.
    gc.set_threshold(3_000_000)
    sys.setswitchinterval(0.0005)  # a thread back from compiled code waits less for its turn
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # spares typer a search of every package
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # shares NumPy's freed memory
    # Typer would otherwise work through the options of every command before it runs one.
    if named := [c for c in app.registered_commands if sys.argv[1:2] == [c.name]]:
        app.registered_commands, app.registered_groups = named, []
    try:
        with messages.shown():
            app(prog_name="pysem")
    except PysemError as error:
        lines = [f"Error: {error}", *(f"  {note}" for note in getattr(error, "__notes__", []))]
        sys.exit("\n".join(map(printable, lines)))
    except RuntimeError as error:
        if not isinstance(error.__cause__, KeyboardInterrupt) and "interrupted" not in str(error):
            raise
        sys.exit(130)  # DuckDB's form of a Ctrl-C during a fetch or a commit
    except OSError as error:  # such as a full disk under stdout
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(f"Error: {error.strerror or error}")
    finally:
        gc.freeze()  # or Python searches and frees every object once more on its way out
