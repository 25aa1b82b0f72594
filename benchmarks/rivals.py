"""The peers as whole processes: python -m benchmarks.rivals spacy|cbow|skipgram FOLDER CORES."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path


def paragraphs(folder: Path) -> Iterator[str]:
    for path in sorted(folder.rglob("*.txt")):
        for paragraph in re.split(r"\n\s*\n", path.read_text(encoding="utf-8", errors="replace")):
            if paragraph.strip():
                yield " ".join(paragraph.split())


def parse_with_spacy(folder: Path, cores: int) -> None:
    import spacy

    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    for _ in nlp.pipe(paragraphs(folder), n_process=cores, batch_size=64):
        pass


def word2vec_lists(folder: Path, cores: int, skip_gram: bool) -> None:
    """From the files to the top 50 of each word seen ten times, as pysem's default has them."""
    import numpy as np
    from gensim.models import Word2Vec
    from gensim.utils import simple_preprocess

    texts = [simple_preprocess(paragraph) for paragraph in paragraphs(folder)]
    words = Word2Vec(texts, sg=int(skip_gram), window=5, epochs=5, workers=cores).wv
    vectors = words.get_normed_vectors()[words.expandos["count"] >= 10]
    for start in range(0, len(vectors), 1024):
        cosines = vectors[start : start + 1024] @ vectors.T
        best = np.argpartition(-cosines, 51, axis=1)[:, :51]
        np.argsort(-np.take_along_axis(cosines, best, 1))


if __name__ == "__main__":
    peer, text, count = sys.argv[1:]
    if peer == "spacy":
        parse_with_spacy(Path(text), int(count))
    else:
        word2vec_lists(Path(text), int(count), peer == "skipgram")
