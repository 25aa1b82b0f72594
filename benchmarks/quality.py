"""The models against other tools', the papers' presets and the baselines."""

import shutil
from pathlib import Path

import pandas as pd

import pysem
from benchmarks import other_thesauruses, plausibility_weights
from benchmarks.harness import Bench, table

LOSSES = """select gold, other, count(*) as bands, count(*) filter (where only_other >
    only_model) as behind,
    count(*) filter (where only_other > only_model and holm_p_value < 0.05) as significantly
    from comparisons where model = 'combined' and pos = 'noun' and other in ('syntactic', 'window')
    group by all order by all"""


def main(bench: Bench) -> None:
    for name in ("sample", "oanc"):
        print(f"\n### {name}")
        path = Path(shutil.copyfile(bench.built(name), bench.fresh("quality")))
        _thesauruses(bench, pysem.open(path))
    print("\n### OANC and the sample")
    _preferences(bench, pysem.open(shutil.copyfile(bench.built("oanc"), bench.fresh("quality"))))


def _show(frame: pd.DataFrame) -> None:
    table(list(frame.columns), frame.itertuples(index=False))


def _thesauruses(bench: Bench, corpus: pysem.Corpus) -> None:
    corpus.build_thesaurus(name="no-spelling", spelling=False, pos="noun")
    other_thesauruses.import_all(bench, corpus)
    rates = corpus.evaluate(ranks="all").set_index(["gold", "model"])
    common = corpus.evaluate(ranks="1-600").set_index(["gold", "model"])
    ratings = corpus.evaluate_ratings(bench.data / "simlex-nouns.tsv").set_index("model")
    columns = {
        "Roget": rates["covered_hit_rate"]["roget"],
        "Roget 1-600": common["hit_rate"]["roget"],
        "Roget p@10": rates["precision_at_10"]["roget"],
        "Webster": rates["covered_hit_rate"]["webster"],
        "SimLex": ratings["value"],
        "pairs": ratings["covered"],
    }
    _show(pd.DataFrame(columns).sort_values("Roget", ascending=False).reset_index())
    _show(corpus.sql(LOSSES))
    others = pd.concat(
        corpus.evaluate(ranks="all", pos=pos, model="combined") for pos in ("verb", "adj", "adv")
    )
    _show(others[["pos", "gold", "words", "covered_hit_rate", "chance_rate"]])


def _preferences(bench: Bench, corpus: pysem.Corpus) -> None:
    senses = bench.data / "senseval-senses.tsv"
    presets = ["clark_weir", "informed"]
    corpus.run(sample=True, presets=presets)
    plausibility_weights.report(corpus, bench.data / "sp10k.tsv")
    results = [corpus.evaluate_plausibility(bench.data / "sp10k.tsv"), corpus.evaluate_pseudo()]
    corpus.run(senses, presets)  # its column of senses is not read
    results.append(corpus.evaluate_senses(senses))
    every = pd.concat(results).drop_duplicates(["dataset", "method"])
    _show(every[["dataset", "method", "measure", "value", "ci_low", "ci_high", "covered"]])
