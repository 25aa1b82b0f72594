"""Encode English words, and WordNet's definitions, with a sentence encoder.

    python encode_wordnet.py NLTK_DATA ENCODER FOLDER

Needs torch and transformers. It writes FOLDER/NAME.words.npz and FOLDER/NAME.synsets.npz, each
with `keys` and `vectors`, for train_vectors.py.
"""

import re
import sys
from collections import Counter
from pathlib import Path

import nltk
import numpy as np
import torch
from nltk.corpus import wordnet
from transformers import AutoModel, AutoTokenizer

COUNTED = ("brown", "gutenberg", "movie_reviews", "reuters", "webtext")
WORD = re.compile(r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*")
TOKENS_AT_ONCE = 4096


def general_counts() -> Counter[str]:
    """How often each word is met in a million, in the mean of the sources."""
    texts = [getattr(nltk.corpus, name).words() for name in COUNTED]
    texts.append([w for s in wordnet.all_synsets() for w in WORD.findall(s.definition().lower())])
    rates: Counter[str] = Counter()
    for text in texts:
        counts = Counter(word.lower() for word in text)
        scale = 1e6 / counts.total() / len(texts)
        rates.update({word: count * scale for word, count in counts.items()})
    return rates


def vocabulary(tokenizer) -> list[str]:
    """WordNet's single words, the encoder's own, and other words that are not rare."""
    frequent = {word for word, rate in general_counts().items() if rate >= 0.5}
    words = {*wordnet.all_lemma_names(), *tokenizer.get_vocab(), *frequent}
    return sorted(word for word in words if WORD.fullmatch(word))


def description(synset) -> str:
    lemmas = ", ".join(synset.lemma_names()[:5])
    above = [parent.lemma_names()[0] for parent in synset.hypernyms() + synset.instance_hypernyms()]
    kind = f" ({above[0]})" if above and synset.pos() == "n" else ""
    return f"{lemmas}{kind}: {synset.definition()}".replace("_", " ")


@torch.inference_mode()
def encode(model, tokenizer, texts: list[str]) -> np.ndarray:
    """The mean of each text's tokens. Texts of one length go together, so none is padded."""
    pieces = tokenizer(texts, truncation=True, max_length=40)["input_ids"]
    lengths = np.array([len(ids) for ids in pieces])
    vectors = np.zeros((len(texts), model.config.hidden_size), np.float16)
    for length in np.unique(lengths):
        rows = np.flatnonzero(lengths == length)
        for batch in np.array_split(rows, len(rows) * length // TOKENS_AT_ONCE + 1):
            states = model(torch.tensor([pieces[row] for row in batch])).last_hidden_state
            vectors[batch] = torch.nn.functional.normalize(states.float().mean(1)).numpy()
    return vectors


def main(nltk_data: str, encoder: str, folder: str) -> None:
    nltk.data.path.insert(0, nltk_data)
    tokenizer = AutoTokenizer.from_pretrained(encoder)
    model = AutoModel.from_pretrained(encoder, dtype=torch.bfloat16).eval()
    texts = {
        "words": {word: word for word in vocabulary(tokenizer)},
        "synsets": {synset.name(): description(synset) for synset in wordnet.all_synsets()},
    }
    for kind, keyed in texts.items():
        vectors = encode(model, tokenizer, list(keyed.values()))
        np.savez(Path(folder) / f"{Path(encoder).name}.{kind}", keys=list(keyed), vectors=vectors)


if __name__ == "__main__":
    main(*sys.argv[1:])
