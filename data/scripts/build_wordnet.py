"""Rebuild resources/wordnet/ and the stop list from nltk_data. Glosses are left out.

python build_wordnet.py NLTK_DATA
"""

import shutil
import sys
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from pysem.resources import DATA
from pysem.wordnet.princeton import read_wordnet

# The lemmatiser's word list: single words, with capitalised nouns apart as names.
LEMMAS = """
    select if(pos = 'noun' and lemma <> lower(lemma), 'name', pos) as kind,
        if(kind = 'name', lemma, lower(lemma)) as word, sum(tag_count)::int as tag_count
    from senses
    where lemma not like '% %'
    group by all
    order by all
"""


def main(nltk_data: str) -> None:
    corpora = Path(nltk_data) / "corpora"
    tables = read_wordnet(corpora / "wordnet")
    synsets = tables["synsets"].drop_columns("gloss")
    tables["synsets"] = synsets.append_column("gloss", pa.nulls(len(synsets), pa.string()))
    connection = duckdb.connect()
    connection.register("senses", tables["senses"])
    tables["lemmas"] = connection.sql(LEMMAS).to_arrow_table()
    for name, table in tables.items():
        path = DATA / f"wordnet/{name}.parquet"
        pq.write_table(table, path, compression="zstd", compression_level=19, use_dictionary=False)
    shutil.copyfile(corpora / "stopwords/english", DATA / "stop_words.txt")


if __name__ == "__main__":
    main(*sys.argv[1:])
