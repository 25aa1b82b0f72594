"""The thesauruses of other tools, imported into a file beside pysem's own."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnxruntime
from gensim.models import FastText, KeyedVectors, Word2Vec
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

import pysem
from benchmarks.harness import Bench
from pysem.compute import Compute

TRAINED = {
    "cbow": (Word2Vec, {}),
    "skipgram-2": (Word2Vec, {"sg": 1, "window": 2, "epochs": 10}),
    "skipgram-5": (Word2Vec, {"sg": 1, "window": 5, "epochs": 10}),
    "fastText": (FastText, {"sg": 1, "bucket": 200_000}),
}
MINILM = "Xenova/all-MiniLM-L6-v2"  # sentence-transformers' weights, as ONNX
_LEMMAS = """select list(replace(lemma, ' ', '_') || '_' || pos order by position) as words
    from tokens where pos <> 'punct' group by sentence_id order by sentence_id"""


def import_all(bench: Bench, corpus: pysem.Corpus) -> None:
    sentences, path = list(corpus.sql(_LEMMAS)["words"]), bench.work / "vectors.bin"
    bare = [[word.rpartition("_")[0] for word in sentence] for sentence in sentences]
    for name, (kind, settings) in TRAINED.items():
        # fastText reads the spelling, in which a tag would be noise.
        model = kind(bare if kind is FastText else sentences, workers=Compute().workers, **settings)
        model.wv.save_word2vec_format(path, binary=True)
        corpus.import_model(path, name)
    nouns = list(corpus.sql("select word from words where pos = 'noun' and freq >= 10")["word"])
    _encoded([noun for noun in nouns if " " not in noun]).save_word2vec_format(path, binary=True)
    corpus.import_model(path, "MiniLM")
    lists = _lin(bench.nltk_data / "corpora/lin_thesaurus/simN.lsp", set(nouns))
    corpus.import_model(lists, "Lin")


def _encoded(words: list[str]) -> KeyedVectors:
    """Each word by itself, as the mean of its tokens."""
    tokenizer = Tokenizer.from_file(hf_hub_download(MINILM, "tokenizer.json"))
    session = onnxruntime.InferenceSession(hf_hub_download(MINILM, "onnx/model.onnx"))

    def encode(word: str) -> np.ndarray:
        padded = tokenizer.encode(word)
        ids = np.array([padded.ids[: sum(padded.attention_mask)]])
        given = {"input_ids": ids, "attention_mask": 0 * ids + 1, "token_type_ids": 0 * ids}
        return session.run(None, given)[0][0].mean(0)

    vectors = KeyedVectors(384)
    vectors.add_vectors(words, list(map(encode, words)))
    return vectors


def _lin(path: Path, nouns: set[str]) -> Iterator[dict[str, str]]:
    """Lin's 1998 thesaurus, as NLTK's data has it."""
    word = ""
    with path.open(encoding="latin-1") as file:
        for line in file:
            if head := re.match(r'\("?([^"]+?)"? \(desc', line):
                word = head[1]
            elif word in nouns and "\t" in line:
                other, score = line.split("\t")
                if other.strip('"') in nouns:
                    yield {"word": word, "neighbour": other.strip('"'), "score": score.strip()}
