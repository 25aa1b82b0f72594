"""The senses of `informed`, and its places for unknown words, on text of several kinds."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pandas as pd

import pysem
from benchmarks.harness import Bench, table
from pysem.resources import DATA

TAGGED = ("senses-texts-dev.conllu", "senses-wikipedia-dev.conllu")
FIELD_SENSES = Path(__file__).with_name("labels") / "field_senses.tsv"
DISGUISED = 0.2  # of the nouns that could be
_SHARES = """select noun, concept, count(*) / sum(count(*)) over (partition by noun) as share
    from token_senses where model = 'informed' group by noun, concept"""
_CHOICES = """select sentence_id, position, concept, confidence from token_senses
    where model = 'informed'"""
_PLACES = """select lower(word), arg_max(wordnet_offset, freq) from placements
    join concepts using (concept) join words using (word) where rank = 1 group by all"""
_SENSES = """select word, freq, wordnet_offset from words join senses on word = noun
    join concepts using (concept) where pos = 'noun' and freq >= 10 and word similar to '[a-z]+'"""


def main(bench: Bench) -> None:
    rows, chosen = [], []
    for name in TAGGED:
        corpus = pysem.open(bench.fresh("tagged"))
        corpus.run(bench.data / name, "informed")
        rows.append(corpus.evaluate_senses(bench.data / name))
        chosen.append(choices(corpus, bench.data / name))
    columns = ["dataset", "method", "measure", "value", "ci_low", "ci_high", "items"]
    table(columns, pd.concat(rows)[columns].itertuples(index=False))
    every = pd.concat(chosen)
    bands = every.groupby(pd.cut(every["confidence"], [0, 0.5, 0.7, 0.85, 0.95, 1]), observed=True)
    table(
        ["confidence", "choices", "mean confidence", "right"],
        ([band, len(own), *own[["confidence", "is_right"]].mean()] for band, own in bands),
    )
    rows = []
    for field in [*bench.fields, "sample"]:
        corpus = pysem.open(bench.built(field))
        nouns = field_senses(corpus, field)
        facts = json.loads(
            corpus.sql("select facts from models where model = 'informed'").iloc[0, 0]
        )
        disguised, kinds = disguise(corpus, bench.fresh("disguised"))
        rates = nouns[["is_first", "is_right"]].mean()
        placed = [len(kinds), placed_right(disguised, kinds).mean(), facts["left_out"]]
        rows.append([field, len(nouns), *rates, *placed])
    table(["corpus", "nouns", "first sense", "informed", "disguised", "placed", "left out"], rows)


def choices(corpus: pysem.Corpus, tagged: Path) -> pd.DataFrame:
    """The model's choice at each tagged token, and whether it is right."""
    from pysem.evaluation.sense_tags import tagged_tokens
    from pysem.file.opening import reading

    with reading(corpus.path) as db:
        tags = pd.DataFrame(db.fetch(tagged_tokens(db, tagged)).dicts())
    found = tags.merge(corpus.sql(_CHOICES))
    return found.assign(is_right=[*map(list.__contains__, found["concepts"], found["concept"])])


def field_senses(corpus: pysem.Corpus, field: str) -> pd.DataFrame:
    """For each labelled noun, the share of its field's sense, and whether that is the commonest."""
    labels = pd.read_csv(FIELD_SENSES, sep="\t").query("corpus == @field")
    shares = corpus.sql(_SHARES).sort_values("share", ascending=False).groupby("noun")
    firsts = dict(corpus.sql("select noun, concept from senses where sense_number = 1").values)
    rows = []
    for noun, concepts in zip(labels["noun"], labels["concept"].str.split(","), strict=True):
        own = shares.get_group(noun)
        is_right = own["concept"].isin(concepts)
        rows.append(
            (noun, own["share"][is_right].sum(), is_right.iloc[0], firsts[noun] in concepts)
        )
    return pd.DataFrame(rows, columns=["noun", "share", "is_right", "is_first"])


def noun_files() -> dict[int, int]:
    """Each concept's file, by its offset. The topmost concepts stay in a file of their own."""
    concepts = pd.read_parquet(
        DATA / "vectors/concepts.parquet", columns=["wordnet_offset", "kind"]
    )
    first_act = 34479
    kinds = concepts["kind"].where(concepts["wordnet_offset"] >= first_act, 0)
    return dict(zip(concepts["wordnet_offset"], kinds, strict=True))


def disguise(corpus: pysem.Corpus, path: Path) -> tuple[pysem.Corpus, dict[str, int]]:
    """The corpus anew, with random letters for some nouns whose senses are all in one file."""
    senses = corpus.sql(_SENSES)
    files = senses["wordnet_offset"].map(noun_files()).groupby(senses["word"]).agg(set)
    rng, kinds, spellings = np.random.default_rng(0), {}, {}
    for noun, own in files.items():
        if len(own) == 1 and rng.random() < DISGUISED:
            letters = zip(
                *(rng.choice(list(some), 4) for some in ("bdfgkmptvz", "aiou")), strict=True
            )
            spellings[noun] = "".join(map("".join, letters)) + "n"
            kinds[spellings[noun]] = min(own)
    forms = corpus.sql("select distinct lower(form), lemma from tokens where pos = 'noun'").values
    new = {f: spellings[lemma] + "s" * (f != lemma) for f, lemma in forms if lemma in spellings}

    def hide(word: re.Match[str]) -> str:
        hidden = new.get(word[0].lower())
        return word[0] if not hidden else hidden.title() if word[0][0].isupper() else hidden

    query = (
        "select string_agg(text, '\n\n' order by sentence_id) from sentences group by document_id"
    )
    texts: Iterable[str] = corpus.sql(f"{query} order by document_id").iloc[:, 0]
    disguised = pysem.open(path)
    disguised.run(
        texts=[re.sub(r"[A-Za-z]+", hide, text) for text in texts],
        presets="informed",
        any_language=True,
    )
    return disguised, kinds


def placed_right(corpus: pysem.Corpus, kinds: dict[str, int]) -> np.ndarray:
    """A word without a place is wrong."""
    files, places = noun_files(), dict(corpus.sql(_PLACES).values)
    return np.array([files.get(places.get(word)) == kind for word, kind in kinds.items()])
