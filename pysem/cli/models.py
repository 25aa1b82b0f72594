"""`build thesaurus`, `build preferences` and `import`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pysem.cli import options as o

app = o.group("Build a model from the corpus.")
Name = Annotated[str | None, Option(help="The model's name; by default the preset's.")]


@app.command()
def thesaurus(
    preset: Annotated[
        str | None, Option(help="combined (default), blended, syntactic or window.")
    ] = None,
    name: Name = None,
    weight: Annotated[str | None, Option(help="grefenstette, ppmi, ttest or damped_ppmi.")] = None,
    window: Annotated[int | None, Option(help="Content words on each side.")] = None,
    min_freq: Annotated[
        int | None, Option(help="The rarest word to keep; 10 if not given.")
    ] = None,
    neighbours: Annotated[int | None, Option(help="How many to store for each word.")] = None,
    pos: Annotated[
        list[str] | None, Option(help="noun, name, verb, adj or adv; may be repeated.")
    ] = None,
    spelling: Annotated[
        bool | None, Option(help="For combined: use pieces of the spelling.")
    ] = None,
    search: Annotated[str | None, Option(help="auto, exact or pruned.")] = None,
    where: o.Where = None,
    db: o.Db = o.DEFAULT_DB,
    threads: o.Threads = None,
    memory: o.Memory = None,
    scheduler: o.Scheduler = None,
) -> None:
    """Find each word's nearest neighbours.

    Example: pysem build thesaurus --name early --where "year < 1900"
    """
    o.commands(db, threads, memory, scheduler).build_thesaurus(
        preset,
        name,
        weight=weight,
        window=window,
        min_freq=min_freq,
        neighbours=neighbours,
        pos=pos or None,
        spelling=spelling,
        search=search,
        where=where,
    )


@app.command()
def preferences(
    preset: Annotated[str | None, Option(help="informed (default) or clark_weir.")] = None,
    name: Name = None,
    iterations: Annotated[int | None, Option(help="How many; with --tolerance, the most.")] = None,
    tolerance: Annotated[
        float | None, Option(help="Stop when a smaller share of counts moves.")
    ] = None,
    alpha: Annotated[float | None, Option(help="For clark_weir: the level of the test.")] = None,
    statistic: Annotated[str | None, Option(help="For clark_weir: g2 or x2.")] = None,
    refind_tops: Annotated[
        bool | None, Option("--refind-tops", help="For clark_weir: after each iteration.")
    ] = None,
    thesaurus: Annotated[
        str | None, Option(help="For informed: the one that `score` consults.")
    ] = None,
    where: o.Where = None,
    db: o.Db = o.DEFAULT_DB,
    threads: o.Threads = None,
    memory: o.Memory = None,
    scheduler: o.Scheduler = None,
) -> None:
    """Learn which WordNet classes each verb and adjective takes.

    Example: pysem build preferences --preset clark_weir --alpha 0.01
    """
    o.commands(db, threads, memory, scheduler).build_preferences(
        preset,
        name,
        iterations=iterations,
        tolerance=tolerance,
        alpha=alpha,
        statistic=statistic,
        refind_tops=refind_tops or None,
        thesaurus=thesaurus,
        where=where,
    )


def import_model(
    file: Annotated[Path, Argument(help="word2vec vectors, or word, neighbour[, score].")],
    name: Annotated[str | None, Option(help="The model's name; by default the file's.")] = None,
    pos: Annotated[str, Option(help="The part of speech of the words.")] = "noun",
    min_freq: Annotated[int, Option(help="The rarest word of the corpus to keep.")] = 10,
    neighbours: Annotated[int, Option(help="How many to store for each word.")] = 50,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Bring in another tool's vectors or neighbours as a thesaurus.

    Example: pysem import vectors.bin --name word2vec
    """
    name = name or file.name.split(".")[0]
    o.commands(db).import_model(file, name, pos=pos, min_freq=min_freq, neighbours=neighbours)
