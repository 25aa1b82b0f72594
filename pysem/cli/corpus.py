"""`run`, `add`, `remove` and `reparse`."""

import inspect
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from pysem.cli import options as o

Paths = Annotated[
    list[Path] | None, Argument(metavar="[PATH]...", help="Files, folders, or - for stdin.")
]

Parser = Annotated[str | None, Option(help="builtin, spacy or spacy:MODEL.")]
Lemmas = Annotated[Path | None, Option(help="Corrections: form, lemma[, pos].")]


def _reading_options(
    sample: Annotated[
        bool, Option("--sample", help="Add the State of the Union addresses.")
    ] = False,
    nltk: Annotated[list[str] | None, Option(help="Add an installed NLTK corpus.")] = None,
    input_format: Annotated[
        str | None,
        Option(
            help="text, markdown, html, pdf, docx, epub, xml, subtitles, csv, tsv, jsonl, json,"
            " parquet, spreadsheet, conllu or vertical."
        ),
    ] = None,
    text_column: Annotated[
        str | None, Option(help="A table's column of text; `text` if not given.")
    ] = None,
    id_column: Annotated[
        str | None,
        Option(help="A table's column of ids: a row with a known id replaces its document."),
    ] = None,
    metadata: Annotated[Path | None, Option(help="A table with a row for each `file`.")] = None,
    encoding: Annotated[str | None, Option(help="The files' encoding, if not detected.")] = None,
    parser: Parser = None,
    lemmas: Lemmas = None,
    mentioning: Annotated[
        str | None, Option(help="Keep only sentences with this concept or a hyponym.")
    ] = None,
    dedupe: Annotated[bool, Option("--dedupe", help="Count a repeated sentence once.")] = False,
    skip_bad: Annotated[bool, Option("--skip-bad", help="Go on past malformed records.")] = False,
    restore: Annotated[
        bool,
        Option("--restore", help="Bring back the documents that were removed from these files."),
    ] = False,
    any_language: Annotated[
        bool, Option("--any-language", help="Keep documents that are not in English.")
    ] = False,
    wordnet: Annotated[Path | None, Option(help="For a new file: a WordNet's folder.")] = None,
) -> None:
    """The signature that `run` and `add` share."""


def _reads_text(command: Callable[..., None]) -> Callable[..., None]:
    """Put the reading options in the place of a command's `**reading`."""
    first, *own, _ = inspect.signature(command).parameters.values()
    shared = inspect.signature(_reading_options).parameters.values()
    command.__signature__ = inspect.Signature([first, *shared, *own])  # type: ignore[attr-defined]
    command.__annotations__ |= _reading_options.__annotations__
    return command


@_reads_text
def run(
    paths: Paths = None,
    preset: Annotated[list[str] | None, Option(help="Build only this; may be repeated.")] = None,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
    threads: o.Threads = None,
    memory: o.Memory = None,
    scheduler: o.Scheduler = None,
    **reading: Any,
) -> None:
    """Add text, build every model that is missing or behind, and show the hit rates.

    Example: pysem run ~/articles
    """
    from pysem.cli.printing import show
    from pysem.store.sqlfiles import body

    file = o.commands(db, threads, memory, scheduler)
    rates = file.run(paths or [], preset, **reading)
    if rates.rows or output != o.Output.table:
        print(file=sys.stderr)
        show(rates, output, grouped=1)
    print("\nTry:", file=sys.stderr)
    for (words,) in file.sql(body("steps/query/suggestions")).rows:
        flag = [] if db == o.DEFAULT_DB else ["--db", str(db)]
        print(f"  {shlex.join(['pysem', *words, *flag])}", file=sys.stderr)


@_reads_text
def add(
    paths: Paths = None,
    db: o.Db = o.DEFAULT_DB,
    threads: o.Threads = None,
    memory: o.Memory = None,
    scheduler: o.Scheduler = None,
    **reading: Any,
) -> None:
    """Read files and folders into the corpus.

    A file that is already there changes nothing; a changed file replaces its documents.

    Example: pysem add reviews.csv --text-column body
    """
    o.commands(db, threads, memory, scheduler).add(paths or [], **reading)


def remove(
    paths: Annotated[
        list[str] | None, Argument(metavar="[PATH]...", help="Files, folders or sources.")
    ] = None,
    where: o.Where = None,
    model: Annotated[str | None, Option(help="A model to remove.")] = None,
    gold: Annotated[str | None, Option(help="A gold standard of your own to remove.")] = None,
    db: o.Db = o.DEFAULT_DB,
    threads: o.Threads = None,
    memory: o.Memory = None,
) -> None:
    """Take documents, a model or a gold standard out of the file.

    Example: pysem remove --where "year < 1900"
    """
    o.commands(db, threads, memory).remove(paths or [], where=where, model=model, gold=gold)


def reparse(
    parser: Parser = None,
    lemmas: Lemmas = None,
    db: o.Db = o.DEFAULT_DB,
    threads: o.Threads = None,
    memory: o.Memory = None,
    scheduler: o.Scheduler = None,
) -> None:
    """Parse the stored sentences anew, without their files; then `pysem run` rebuilds the models.

    Sentences from CoNLL-U and vertical files keep the analysis that they came with.

    Example: pysem reparse
    """
    o.commands(db, threads, memory, scheduler).reparse(parser=parser, lemmas=lemmas)
