"""`report`, `serve`, `export`, `review`, `sql`, `info` and `check`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pysem.cli import options as o
from pysem.cli.printing import show
from pysem.errors import PysemError

OutputFile = Annotated[Path, Option("--output", "-o", metavar="FILE", help="The file to write.")]


def report(
    output: OutputFile,
    thesaurus: Annotated[str | None, Option(help="The model for neighbours.")] = None,
    preferences: Annotated[str | None, Option(help="The model for classes.")] = None,
    words: Annotated[int, Option(min=0, help="How many of the commonest words to include.")] = 6000,
    title: Annotated[str | None, Option(help="By default the name of the database.")] = None,
    db: o.Db = o.DEFAULT_DB,
    threads: o.Threads = None,
    memory: o.Memory = None,
) -> None:
    """Write one HTML file with the pages of the commonest words. It works offline.

    Example: pysem report --output report.html
    """
    file = o.commands(db, threads, memory)
    file.report(output, thesaurus=thesaurus, preferences=preferences, words=words, title=title)


def serve(
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any that is free.")] = 8740,
    host: Annotated[
        str, Option(help="The address to listen on. Beyond this machine, it is read-only.")
    ] = "127.0.0.1",
    allow_host: Annotated[
        list[str] | None, Option(help="Another name that readers use for this machine.")
    ] = None,
    time_limit: Annotated[float, Option(min=0.01, help="Seconds, for each question.")] = 30,
    browser: Annotated[bool, Option(help="Open the first page, if run in a terminal.")] = True,
    db: o.Db = o.DEFAULT_DB,
    threads: o.Threads = None,
    memory: o.Memory = None,
) -> None:
    """Open the whole file as a workbench in the browser.

    Example: pysem serve
    """
    from pysem.compute import Compute
    from pysem.server.running import serve

    compute, opens = (
        Compute(threads, memory, time_limit=time_limit),
        browser and sys.stdout.isatty(),
    )
    serve(db, compute, host, port, allow_host or [], opens)


def export(
    what: Annotated[
        str,
        Argument(
            help="A relation, or solr, elasticsearch, candidates, skos, wordnet_ic or snapshot."
        ),
    ],
    output: OutputFile,
    format: Annotated[str | None, Option(help="For a relation: csv, parquet or jsonl.")] = None,
    where: Annotated[
        str | None, Option(help="For a relation: a SQL condition on its rows.")
    ] = None,
    model: o.Model = None,
    pos: Annotated[list[str] | None, Option(help="Of the synonyms; noun if not given.")] = None,
    threshold: Annotated[
        float | None, Option(help="The least confidence, from 0 to 1, of an unreviewed pair.")
    ] = None,
    limit: Annotated[int, Option(help="The most synonyms for a word, variants apart.")] = 3,
    words: Annotated[Path | None, Option(help="Rules only for the words in this file.")] = None,
    accepted_only: Annotated[bool, Option("--accepted-only", help="Only reviewed pairs.")] = False,
    inflections: Annotated[bool, Option("--inflections", help="Add inflected forms.")] = False,
    acronyms: Annotated[bool, Option(help="Include those that the corpus defines.")] = True,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Write a relation, synonyms or a snapshot for another tool.

    Example: pysem export solr --output synonyms.txt --accepted-only --inflections
    """
    o.commands(db).export(
        what,
        output,
        format=format,
        where=where,
        model=model,
        pos=pos or "noun",
        threshold=threshold,
        limit=limit,
        words=words,
        accepted_only=accepted_only,
        inflections=inflections,
        acronyms=acronyms,
    )


def review(
    file: Annotated[Path, Argument(help="A table of word, other, decision.")],
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Store your accept and reject decisions, which govern the synonym exports.

    `pysem export candidates -o pairs.csv` writes a table to fill in.

    Example: pysem review pairs.csv
    """
    show(o.commands(db).review(file), output)


def sql(
    query: Annotated[str, Argument(help="One query, or - for stdin.")],
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
    threads: o.Threads = None,
    memory: o.Memory = None,
) -> None:
    """Run a read-only SQL query.

    Example: pysem sql "select * from triples order by freq desc limit 10"
    """
    text = sys.stdin.read() if query == "-" else query
    show(o.commands(db, threads, memory).sql(text), output)


def info(db: o.Db = o.DEFAULT_DB, output: o.Format = o.Output.table) -> None:
    """Show what the file holds.

    Example: pysem info
    """
    show(o.commands(db).info(), output)


def check(
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
    threads: o.Threads = None,
    memory: o.Memory = None,
) -> None:
    """Verify that the file's references resolve and its counts add up.

    Example: pysem check
    """
    found = o.commands(db, threads, memory).check()
    broken = [row for row in found.rows if row[1]]
    if broken or output != o.Output.table:
        show(found._replace(rows=broken) if output == o.Output.table else found, output)
    if broken:
        raise PysemError(f"{db} breaks {len(broken)} of its invariants")
    print(f"All {len(found.rows)} invariants hold.", file=sys.stderr)
