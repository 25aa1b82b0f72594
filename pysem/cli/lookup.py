"""The commands that answer questions from the models."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pysem.cli import options as o
from pysem.cli.printing import labelled, selected, sense_list, show

Word = Annotated[str, Argument(help="A word, in any of its forms.")]


def similar(
    word: Word,
    model: o.Model = None,
    pos: o.Pos = None,
    among: Annotated[Path | None, Option(help="Only the words in this file, one a line.")] = None,
    limit: o.Limit = 20,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Show a word's nearest neighbours, and what it shares with each.

    Example: pysem similar war
    """
    show(o.commands(db).similar(word, model=model, pos=pos, among=among, limit=limit), output)


def topics(
    word: Annotated[str | None, Argument(help="Only the topic that has this noun.")] = None,
    model: o.Model = None,
    limit: o.Limit = 30,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Show the corpus's nouns and terms in named clusters of like words.

    Example: pysem topics
    """
    show(o.commands(db).topics(word, model=model, limit=limit), output)


def prefers(
    predicate: Annotated[str, Argument(help="A verb or an adjective.")],
    relation: o.Relation = None,
    model: o.Model = None,
    trace: Annotated[bool, Option("--trace", help="Show counts iteration by iteration.")] = False,
    concept: Annotated[str | None, Option(help="The class to trace, such as food.n.01.")] = None,
    limit: o.Limit = 10,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Show the WordNet classes that a predicate takes, and the nouns behind each.

    Example: pysem prefers build --relation obj
    """
    found = o.commands(db).prefers(
        predicate, relation=relation, model=model, trace=trace, concept=concept, limit=limit
    )
    show(labelled(found, output), output, grouped=2)


def diff(
    word: Word,
    other: Word,
    model: o.Model = None,
    pos: o.Pos = None,
    limit: o.Limit = 10,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Show what two words share, and what sets them apart.

    Example: pysem diff war conflict
    """
    found = o.commands(db).diff(word, other, model=model, pos=pos, limit=limit)
    shown = ["used_with", "heading", "collocate", "freq", "other_freq"]
    show(selected(found, shown, output), output, grouped=2)


def senses(
    noun: Word,
    predicate: Annotated[str | None, Option(help="Only with this verb or adjective.")] = None,
    relation: o.Relation = None,
    model: o.Model = None,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Show which senses of a noun the corpus uses, or where a word that WordNet lacks belongs.

    Example: pysem senses bill --predicate pay
    """
    found = o.commands(db).senses(noun, predicate=predicate, relation=relation, model=model)
    if output == o.Output.table:
        sense_list(found)
    else:
        show(found, output)


def compare(
    word: Word,
    model: Annotated[str, Argument(help="A thesaurus.")],
    other: Annotated[str, Argument(help="Another thesaurus.")],
    pos: o.Pos = None,
    limit: o.Limit = 10,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Show a word's neighbours in two thesauruses.

    Example: pysem compare power early late
    """
    show(o.commands(db).compare(word, model, other, pos=pos, limit=limit), output, grouped=1)


def score(
    file: Annotated[Path, Argument(help="A table of noun, relation, predicate; - for stdin.")],
    model: o.Model = None,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Give each row of a table of triples a plausibility.

    Example: pysem score pairs.csv --format csv
    """
    show(o.commands(db).score(file, model=model), output)
