"""Write format_1.duckdb.xz. Run it with the released code, from a checkout of commit cc0606c:

    PYTHONPATH=. python /path/to/write_format_1.py

The file has a toy WordNet and a small part of each gold standard, which keeps it small.
"""

import lzma
import shutil
from pathlib import Path

import duckdb

import pysem
from pysem.store import schema
from tests.helpers import TOY, TOY_TRIPLES, story, write_triples, write_wordnet

home = Path("/tmp/format-1")
shutil.rmtree(home, ignore_errors=True)
(home / "text").mkdir(parents=True)
for gold in ("roget", "webster"):
    part = f"from '{schema.DATA / gold}.parquet' where word between 'bre' and 'cas'"
    duckdb.sql(f"{part} and length(word) < 6").write_parquet(str(home / f"{gold}.parquet"))
schema.DATA = home

files = {
    "text/early.txt": story(1, 150) + "The king wore a crown. " * 12,
    "text/late.txt": story(2, 150),
    "text/late copy.txt": story(2, 150),
    "text/rows.csv": "id,text\n1,Geese drink wine.\n2,Geese drink wine.\n3,a,b\n4,Men eat bread.\n",
    "private.txt": "The teacher ate the zorp. " * 12,
    "years.csv": "file,year\nearly.txt,1850\nlate.txt,1990\n",
    "lemmas.csv": "form,lemma\ngeese,gander\n",
    "vectors.txt": "3 2\nbread 1 0\ncheese 1 0.1\ncar 0 1\n",
}
for name, text in files.items():
    (home / name).write_text(text)

corpus = pysem.open(home / "format_1.duckdb")
corpus.add(
    home / "text",
    metadata=home / "years.csv",
    skip_bad=True,
    wordnet=write_wordnet(home / "wordnet", TOY),
)
corpus.add(home / "text/rows.csv", lemmas=home / "lemmas.csv", dedupe=True, skip_bad=True)
corpus.add(write_triples(home / "toy.csv", TOY_TRIPLES), texts=["The doctor visited Paris."])
corpus.run(home / "private.txt")
corpus.build_thesaurus(name="early", where="year < 1900", min_freq=3)
corpus.build_preferences("clark_weir", "refound", refind_tops=True, iterations=3)
corpus.import_model(home / "vectors.txt", "theirs")
corpus.evaluate_gold([{"word": word, "topic": "food"} for word in ("bread", "cheese")], "mine")
pairs = [("bread", "cheese", 9), ("bread", "car", 1), ("cheese", "car", 2)]
corpus.evaluate_ratings([{"word1": a, "word2": b, "rating": r} for a, b, r in pairs])
corpus.export("candidates", home / "pairs.csv")
sheet = (home / "pairs.csv").read_text().replace(",,True,", ",accept,True,", 1)
(home / "pairs.csv").write_text(sheet + "car,automobile,accept,,,,\nwine,beer,reject,,,,\n")
corpus.review(home / "pairs.csv")
corpus.export("solr", Path(__file__).with_name("format_1_accepted.txt"), accepted_only=True)
with duckdb.connect(corpus.path) as db:
    db.execute("create table mine as select 7 as n; create view my_words as from words")
Path(__file__).with_name("format_1.duckdb.xz").write_bytes(lzma.compress(corpus.path.read_bytes()))
