"""Model-label sentences with a spaCy pipeline: lines of text in, JSON Lines out.

python label_text.py en_core_web_trf < text.txt > labelled.jsonl
"""

import contextlib
import itertools
import json
import re
import sys

import spacy
from spacy.tokens import Doc

# Like pysem's tokeniser, the teacher keeps these with the word that follows the hyphen.
PREFIX = re.compile(r"\b(?:anti|co|de|e|inter|mid|multi|non|post|pre|pro|re|semi|sub|un)-\w+", re.I)


def join_prefixes(doc: Doc) -> Doc:
    spans = (doc.char_span(*match.span()) for match in PREFIX.finditer(doc.text))
    with doc.retokenize() as retokenizer:
        for span in filter(None, spans):
            retokenizer.merge(span)
    return doc


def main(model: str) -> None:
    nlp = spacy.load(model, exclude=["ner", "lemmatizer"])
    with contextlib.ExitStack() as stack:
        if "transformer" in nlp.pipe_names:
            import torch

            stack.enter_context(torch.autocast("cpu", dtype=torch.bfloat16))
        while lines := list(itertools.islice(sys.stdin, 2000)):
            # Sentences of like length waste least padding.
            docs = sorted((join_prefixes(nlp.make_doc(line.strip())) for line in lines), key=len)
            for doc in nlp.pipe(docs, batch_size=32):
                for sentence in doc.sents:
                    rows = [
                        (t.text, t.tag_, t.pos_, t.head.i - sentence.start, t.dep_, t.whitespace_)
                        for t in sentence
                    ]
                    print(json.dumps(rows))
            sys.stdout.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
