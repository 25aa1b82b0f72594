"""Every command, Python method and public view, on a small and a large file."""

import shutil
import sys
from functools import partial
from pathlib import Path
from typing import Any

import duckdb

import pysem
from benchmarks.harness import PYSEM, Bench, median, medians, process, table

NEEDS_FILTER = ("jaccard", "similarity", "class_counts", "plausibility")
LOOKUPS = ("similar", "prefers", "sketch", "diff", "lines")
BASELINE = process(sys.executable, "-c", "import duckdb, typer")


def main(bench: Bench) -> None:
    paths = [
        Path(shutil.copyfile(bench.built(n), bench.fresh(f"{n}-copy"))) for n in ("sample", "oanc")
    ]
    print(f"\n`import duckdb, typer` takes {1000 * median(BASELINE, 9):.0f} ms.")
    small, large = (time_commands(bench, path) for path in paths)
    header = ["command", "sample, CLI ms", "sample, Python ms", "OANC, CLI ms", "OANC, Python ms"]
    table(header, ([name, *small[name], *large[name]] for name in small))
    small, large = map(_time_views, paths)
    header = [
        "view",
        "sample, preview ms",
        "sample, filtered ms",
        "OANC, preview ms",
        "OANC, filtered ms",
    ]
    table(header, ([name, *small[name], *large[name]] for name in small))


def commonest(path: Path) -> dict[str, str]:
    """The hardest words to ask about."""
    corpus = pysem.open(path)
    words = "select word from words where pos = ? order by freq desc limit 2"
    (noun, other), (verb, _) = (corpus.sql(words, [pos])["word"] for pos in ("noun", "verb"))
    return {
        "word": noun,
        "noun": noun,
        "other": other,
        "predicate": verb,
        "term": corpus.terms()["term"][0],
    }


def time_commands(bench: Bench, path: Path) -> dict[str, list[Any]]:
    corpus, words, out = pysem.open(path), commonest(path), bench.work / "output"
    noun, other, verb = words["noun"], words["other"], words["predicate"]
    pairs, where = bench.data / "sp10k.tsv", "document_id % 2 = 0"
    text, decisions, lists, gold = (
        bench.work / name for name in ("a.txt", "r.csv", "n.csv", "g.csv")
    )
    text.write_text("A short text that is added to a large corpus.")
    decisions.write_text(f"word,other,decision\n{noun},{other},reject\n")
    lists.write_text(f"word,neighbour\n{noun},{other}\n")
    gold.write_text(f"word,topic\n{noun},1\n{other},1\n")
    ratings, senses = bench.data / "simlex-nouns.tsv", bench.data / "senseval-senses.tsv"
    # The command's words, its arguments, and its options, which the method takes by name.
    calls: list[tuple[str, list[Any], dict[str, Any]]] = [
        *((name, [noun], {}) for name in ("similar", "sketch", "lines", "senses")),
        *((name, [noun], {}) for name in ("freq", "collocates", "topics")),
        ("prefers", [verb], {}),
        ("diff", [noun, other], {}),
        ("compare", [noun, "combined", "syntactic"], {}),
        ("lines", [noun], {"relation": "obj"}),
        *((name, [], {}) for name in ("ngrams", "terms", "info", "evaluate", "check")),
        ("keywords", [], {"where": where}),
        ("sql", ["select count(*) from triples"], {}),
        ("score", [pairs], {}),
        ("report", [], {"output": out}),
        *(("export", [what], {"output": out}) for what in ("solr", "skos", "wordnet_ic")),
        ("export", ["triples"], {"output": out, "format": "parquet"}),
        ("export", ["snapshot"], {"output": out}),
        ("review", [decisions], {}),
        ("evaluate ratings", [ratings], {}),
        ("evaluate plausibility", [pairs], {}),
        ("evaluate senses", [senses], {}),
        ("evaluate gold", [gold], {}),
        ("evaluate pseudo", [], {}),
        ("import", [lists], {"name": "outside"}),
        ("build thesaurus", [], {}),
        ("build preferences", [], {}),
        ("run", [], {}),
    ]
    found: dict[str, list[Any]] = {"`--help`": [round(1000 * median(process(PYSEM, "--help"))), ""]}
    for name, arguments, options in calls:
        flags = [part for key, value in options.items() for part in (f"--{key}", value)]
        method = getattr(corpus, "import_model" if name == "import" else name.replace(" ", "_"))
        times = 5 if name in LOOKUPS else 1
        command = process(PYSEM, *name.split(), *arguments, *flags, "--db", path)
        cli, python = medians(command, partial(method, *arguments, **options), runs=times)
        detail = arguments[0] if name == "export" else "--relation" * ("relation" in options)
        found[f"`{f'{name} {detail}'.strip()}`"] = [round(1000 * cli), round(1000 * python)]
        out.unlink(missing_ok=True)
    commands = [process(PYSEM, name, text, "--db", path) for name in ("add", "remove")]
    changes = medians(*commands, partial(corpus.add, text), partial(corpus.remove, text))
    for at, name in enumerate(("add", "remove")):
        found[f"`{name}` (one line)"] = [round(1000 * seconds) for seconds in changes[at::2]]
    return found


def _time_views(path: Path) -> dict[str, list[Any]]:
    """Filtered to the commonest word or predicate, whichever is slower, with all rows fetched."""
    words, found = commonest(path), {}
    with duckdb.connect(path, read_only=True) as db:

        def milliseconds(query: str) -> int:
            return round(1000 * median(lambda: db.sql(query).to_arrow_table()))

        views = (
            "select view_name from duckdb_views() where not internal and view_name[1] <>"
            " '_' order by all"
        )
        for (view,) in db.sql(views).fetchall():
            columns = db.sql(f"from {view}").columns
            pair = f" and other = '{words['other']}'" * (view == "shared_attributes")
            pair += f" and noun = '{words['noun']}' and predicate = '{words['predicate']}'" * (
                view == "plausibility"
            )
            filtered = [
                milliseconds(f"from {view} where {column} = '{words[column]}'{pair}")
                for column in ("word", "noun", "predicate", "term")
                if column in columns
            ]
            preview = "" if view in NEEDS_FILTER else milliseconds(f"from {view} limit 100")
            found[f"`{view}`"] = [preview, max(filtered, default="")]
    return found
