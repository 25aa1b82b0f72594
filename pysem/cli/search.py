"""The commands that search and count the text."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from pysem.cli import options as o
from pysem.cli.printing import concordance, labelled, selected, show

if TYPE_CHECKING:
    from pysem.store.session import Rows

_QUERY = "A word, a phrase, a wildcard such as un*able, or a pattern in CQL."
Query = Annotated[str, Argument(help=_QUERY, metavar="QUERY")]
Sql = Annotated[bool, Option("--sql", help="Print the SQL, for use in any client.")]
Window = Annotated[int, Option(help="Tokens on each side, for collocates.")]
Left = Annotated[int | None, Option(help="Tokens to the left, if not the window.")]
Right = Annotated[int | None, Option(help="Tokens to the right, if not the window.")]
Unit = Annotated[str, Option("--by", help="Whether a collocate is a lemma or a form.")]
Versus = Annotated[str | None, Option(help="A second condition, to compare with that of --where.")]


def lines(
    word: Query,
    relation: o.Relation = None,
    with_word: Annotated[str | None, Option("--with", help="The word at the other end.")] = None,
    role: Annotated[str | None, Option(help="The word's end of it, as a sketch gives it.")] = None,
    pos: o.Pos = None,
    sense: o.Sense = None,
    model: o.Model = None,
    form: Annotated[str | None, Option(help="Only the matches in this form of `freq`.")] = None,
    near: Annotated[str | None, Option(help="A collocate that stands in the window.")] = None,
    window: Window = 5,
    left: Left = None,
    right: Right = None,
    by: Unit = "lemma",
    where: o.Where = None,
    sort: Annotated[str | None, Option(help="left, right, match or position.")] = None,
    sample: Annotated[int | None, Option(help="Draw this many at random, before sorting.")] = None,
    seed: Annotated[int, Option(help="Another number draws other lines.")] = 0,
    good: Annotated[bool, Option("--good", help="The best examples for a dictionary.")] = False,
    context: Annotated[int, Option(help="Sentences to add on each side.")] = 0,
    metadata: Annotated[list[str] | None, Option(help="A key to show; may be repeated.")] = None,
    limit: Annotated[
        int | None, Option("--limit", "-n", help="The most lines; 20 or the sample, or 0 for all.")
    ] = None,
    offset: Annotated[int, Option(help="Lines to pass over, for a later page.")] = 0,
    sql: Sql = False,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Show the sentences that have a word, a phrase or a pattern.

    Example: pysem lines war --relation obj --with wage
    """
    found = o.commands(db).lines(
        word,
        relation=relation,
        with_word=with_word,
        role=role,
        pos=pos,
        sense=sense,
        model=model,
        form=form,
        near=near,
        window=window,
        left=left,
        right=right,
        by=by,
        where=where,
        sort=sort,
        sample=sample,
        seed=seed,
        good=good,
        context=context,
        metadata=metadata,
        limit=limit,
        offset=offset,
        sql=sql,
    )
    if isinstance(found, str) or output != o.Output.table:
        _show(found, output)
    else:
        concordance(found, good or context > 0)
        _total(found, "line", f"; {len(found.rows):,} shown")


def freq(
    query: Annotated[str | None, Argument(help=f"{_QUERY} Without one, the word list.")] = None,
    by: Annotated[
        str | None, Option(help="form, lemma, pos, tag, total, source, or a key of the metadata.")
    ] = None,
    bin: Annotated[
        str | None, Option(help="The width of a bin: a number, or day, month, year or decade.")
    ] = None,
    pos: o.Pos = None,
    sense: o.Sense = None,
    model: o.Model = None,
    where: o.Where = None,
    limit: Annotated[
        int | None, Option("--limit", "-n", help="The most rows; 30 or every bin, or 0 for all.")
    ] = None,
    sql: Sql = False,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Count a word, a phrase or a pattern, with its rate and its spread over the documents.

    Example: pysem freq tariff --by year
    """
    found = o.commands(db).freq(
        query, by=by, bin=bin, pos=pos, sense=sense, model=model, where=where, limit=limit, sql=sql
    )
    _show(found, output)


def collocates(
    query: Query,
    window: Window = 5,
    left: Left = None,
    right: Right = None,
    by: Unit = "lemma",
    measure: Annotated[
        str, Option(help="The order: log_dice, mi, t_score, log_likelihood or freq.")
    ] = "log_dice",
    min_freq: Annotated[int, Option(help="The rarest collocation to show.")] = 2,
    pos: o.Pos = None,
    sense: o.Sense = None,
    model: o.Model = None,
    where: o.Where = None,
    limit: o.Limit = 30,
    sql: Sql = False,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Show the words that stand near a word, a phrase or a pattern.

    Example: pysem collocates "in spite of" --left 0
    """
    found = o.commands(db).collocates(
        query,
        window=window,
        left=left,
        right=right,
        by=by,
        measure=measure,
        min_freq=min_freq,
        pos=pos,
        sense=sense,
        model=model,
        where=where,
        limit=limit,
        sql=sql,
    )
    _show(found, output)


def ngrams(
    size: Annotated[int, Option(help="The number of words, from 2 to 6.")] = 2,
    containing: Annotated[str | None, Option(help="Only those that have this form.")] = None,
    min_freq: Annotated[int, Option(help="The rarest to show.")] = 2,
    where: o.Where = None,
    limit: o.Limit = 30,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Show the commonest runs of words.

    Example: pysem ngrams --size 4
    """
    file = o.commands(db)
    show(
        file.ngrams(size, containing=containing, min_freq=min_freq, where=where, limit=limit),
        output,
    )


def sketch(
    word: Annotated[str, Argument(help="A word in any of its forms, or a term.")],
    pos: o.Pos = None,
    relation: o.Relation = None,
    classes: Annotated[bool, Option("--classes", help="Group arguments by WordNet class.")] = False,
    patterns: Annotated[bool, Option("--patterns", help="Only each relation's share.")] = False,
    sense: o.Sense = None,
    model: o.Model = None,
    where: o.Where = None,
    versus: Versus = None,
    sort: Annotated[str, Option(help="score or freq.")] = "score",
    min_freq: Annotated[
        float | None, Option(help="The rarest collocation to show; 2 if not given.")
    ] = None,
    limit: o.Limit = 8,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Show a word's collocates in each grammatical relation, by logDice.

    Example: pysem sketch power
    """
    found = o.commands(db).sketch(
        word,
        pos=pos,
        relation=relation,
        classes=classes,
        patterns=patterns,
        sense=sense,
        model=model,
        where=where,
        versus=versus,
        sort=sort,
        min_freq=min_freq,
        limit=limit,
    )
    if classes or patterns:
        show(labelled(found, output), output, grouped=2 * classes)
        return
    first = ["heading", "relation", "role"] + ["relation_share"] * (not versus)
    columns = first + [
        name for name in found.columns if name not in (*first, "collocate_pos", "relation_freq")
    ]
    show(selected(found, columns, output), output, grouped=len(first))
    if found.totals:
        print("{total:,} uses against {other_total:,}".format(**found.totals), file=sys.stderr)


def terms(
    word: Annotated[str | None, Argument(help="Only the terms that have this word.")] = None,
    where: o.Where = None,
    limit: o.Limit = 30,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Show the corpus's multiword terms, best first.

    Example: pysem terms rate
    """
    show(o.commands(db).terms(word, where=where, limit=limit), output)


def keywords(
    against: Annotated[Path | None, Option(help="Another pysem file.")] = None,
    where: o.Where = None,
    versus: Versus = None,
    pos: Annotated[str | None, Option(help="noun, name, verb, adj, adv or term.")] = None,
    limit: o.Limit = 30,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Show what marks this corpus against another, or some documents against others.

    Example: pysem keywords --where "president = 'Lincoln'"
    """
    found = o.commands(db).keywords(
        against=against, where=where, versus=versus, pos=pos, limit=limit
    )
    show(found, output)


def _show(found: "Rows | str", output: o.Output) -> None:
    if isinstance(found, str):
        print(found)
    else:
        show(found, output, hidden=["until", "condition"])
        _total(found, "hit")


def _total(found: "Rows", unit: str, more: str = "") -> None:
    if found.totals:
        total, rate = found.totals["total"], found.totals["per_million"]
        sys.stdout.flush()
        print(
            f"{total:,} {unit}{'s' * (total != 1)}, {rate:,.2f} per million{more}", file=sys.stderr
        )
