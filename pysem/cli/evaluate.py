"""`evaluate` and the bench under it."""

import itertools
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, BadParameter, Context, Option

from pysem.cli import options as o
from pysem.cli.printing import show, table

if TYPE_CHECKING:
    from pysem.store.session import Rows

app = o.group(
    """Show hit rates by frequency band; the subcommands score models on your own data.

    Example: pysem evaluate --ranks 1-600""",
    shows_help=False,
)
Models = Annotated[list[str] | None, Option("--model", help="Only this model; may be repeated.")]
Pos = Annotated[str, Option(help="noun, verb or adj.")]


@app.callback(invoke_without_command=True)
def evaluate(
    context: Context,
    ranks: Annotated[str | None, Option(help="Your own bands: 1-600, 1-600,601-, or all.")] = None,
    model: Models = None,
    gold: Annotated[str | None, Option(help="Only this gold standard.")] = None,
    pos: Pos = "noun",
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    if not context.invoked_subcommand:
        found = o.commands(db).evaluate(ranks=ranks, model=model, gold=gold, pos=pos)
        _show_rates(found, output, in_detail=bool(ranks))
    elif any(
        getattr(context.get_parameter_source(n), "name", "") == "COMMANDLINE"
        for n in context.params
    ):
        raise BadParameter(f"options go after `{context.invoked_subcommand}`")


@app.command()
def gold(
    file: Annotated[Path, Argument(help="A table of word, topic or of word, definition.")],
    name: Annotated[str | None, Option(help="Its name; by default the file's.")] = None,
    pos: Pos = "noun",
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Store your own gold thesaurus or dictionary, and score every thesaurus by it.

    Example: pysem evaluate gold mesh.csv
    """
    _show_rates(o.commands(db).evaluate_gold(file, name, pos=pos), output, in_detail=True)


@app.command()
def ratings(
    file: Annotated[Path, Argument(help="A table of word1, word2, rating.")],
    model: Models = None,
    pos: Pos = "noun",
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Correlate thesauruses with ratings of word pairs.

    Example: pysem evaluate ratings simlex.tsv
    """
    _show_results(o.commands(db).evaluate_ratings(file, model=model, pos=pos), output)


@app.command()
def plausibility(
    file: Annotated[Path, Argument(help="A table of noun, relation, predicate, rating.")],
    model: Models = None,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Correlate preference models with ratings of triples.

    Example: pysem evaluate plausibility sp10k.tsv
    """
    _show_results(o.commands(db).evaluate_plausibility(file, model=model), output)


@app.command()
def senses(
    file: Annotated[
        Path,
        Argument(help="CoNLL-U with Sense=, or a table of noun, relation, predicate, concept."),
    ],
    model: Models = None,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
) -> None:
    """Check the senses that preference models choose. Add the file to the corpus first.

    Example: pysem run tagged.tsv && pysem evaluate senses tagged.tsv
    """
    _show_results(o.commands(db).evaluate_senses(file, model=model), output)


@app.command()
def pseudo(
    model: Models = None,
    pairs: Annotated[int, Option(min=1, help="How many pairs to hold out.")] = 3000,
    seed: Annotated[int, Option(min=0, help="Of the draw.")] = 0,
    db: o.Db = o.DEFAULT_DB,
    output: o.Format = o.Output.table,
    threads: o.Threads = None,
    memory: o.Memory = None,
) -> None:
    """Tell held-out verb-object pairs from false ones, beside two baselines.

    Example: pysem evaluate pseudo
    """
    found = o.commands(db, threads, memory).evaluate_pseudo(model=model, pairs=pairs, seed=seed)
    _show_results(found, output)


def _show_results(found: "Rows", output: o.Output) -> None:
    show(found, output, hidden=["task"], grouped=2)


def _show_rates(found: "Rows", output: o.Output, in_detail: bool) -> None:
    if output != o.Output.table:
        show(found, output)
        return
    for name, group in itertools.groupby(found.dicts(), lambda row: row["gold"]):
        rows = [row | {"ranks": f"{row['rank_from']}-{row['rank_to']}"} for row in group]
        print(f"{name}, {rows[0]['pos']}s")
        (_detailed if in_detail else _side_by_side)(rows)
        print()
    if in_detail:
        print("Intervals (95%) and precision are over the words that the gold standard covers.")
    else:
        print("Each model's hit rate, and in brackets its rate over covered words. The test is")
        print("McNemar's, between the band's two best. --ranks adds intervals and precision.")


def _side_by_side(rows: list[dict[str, Any]]) -> None:
    names = list(dict.fromkeys(row["model"] for row in rows))
    lines = []
    for ranks, group in itertools.groupby(rows, lambda row: row["ranks"]):
        band = {row["model"]: row for row in group}
        best = max(band.values(), key=lambda row: row["covered_hit_rate"] or 0)
        rates = [
            f"{band[n]['hit_rate']:5.1%} ({band[n]['covered_hit_rate'] or 0:5.1%})"
            if n in band
            else ""
            for n in names
        ]
        test = f"{best['model']} vs {best['versus']}" if best["versus"] else None
        lines.append([ranks, *rates, best["chance_rate"], test, best["chi2"], best["p_value"]])
    table(["ranks", *names, "chance_rate", "test", "chi2", "p_value"], lines)


def _detailed(rows: list[dict[str, Any]]) -> None:
    for row in rows:
        row["interval"] = row["covered"] and f"{row['ci_low']:.1%}-{row['ci_high']:.1%}" or ""
        row |= {f"p@{k}": row[f"precision_at_{k}"] for k in (5, 10)}
    header = "ranks model words coverage hit_rate covered_hit_rate interval p@5 p@10 chance_rate"
    columns = [*header.split(), "versus", "chi2", "p_value"]
    table(columns, [[row[column] for column in columns] for row in rows], grouped=1)
