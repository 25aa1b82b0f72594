"""The commands that answer questions about words."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pysem.cli import options as o
from pysem.cli.printing import concordance, labelled, sense_list, show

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


def sketch(
    word: Word,
    pos: o.Pos = None,
    relation: o.Relation = None,
    classes: Annotated[bool, Option("--classes", help="Group arguments by WordNet class.")] = False,
    sense: o.Sense = None,
    model: o.Model = None,
    min_freq: Annotated[float, Option(help="The rarest collocation to show.")] = 0,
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
        sense=sense,
        model=model,
        min_freq=min_freq,
        limit=limit,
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
    show(o.commands(db).diff(word, other, model=model, pos=pos, limit=limit), output, grouped=1)


def lines(
    word: Annotated[str, Argument(help="A word or a term.")],
    relation: o.Relation = None,
    with_word: Annotated[str | None, Option("--with", help="The word at the other end.")] = None,
    pos: o.Pos = None,
    sense: o.Sense = None,
    model: o.Model = None,
    limit: o.Limit = 20,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Show the sentences behind a count.

    Example: pysem lines war --relation obj --with wage
    """
    found = o.commands(db).lines(
        word, relation=relation, with_word=with_word, pos=pos, sense=sense, model=model, limit=limit
    )
    if output == o.Output.table:
        concordance(found)
    else:
        show(found, output)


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


def terms(
    word: Annotated[str | None, Argument(help="Only the terms that have this word.")] = None,
    limit: o.Limit = 30,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Show the corpus's multiword terms, best first.

    Example: pysem terms rate
    """
    show(o.commands(db).terms(word, limit=limit), output)


def keywords(
    against: Annotated[Path | None, Option(help="Another pysem file.")] = None,
    where: o.Where = None,
    pos: o.Pos = None,
    limit: o.Limit = 30,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Show what marks this corpus against another, or some documents against the rest.

    Example: pysem keywords --where "president = 'Lincoln'"
    """
    show(o.commands(db).keywords(against=against, where=where, pos=pos, limit=limit), output)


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
