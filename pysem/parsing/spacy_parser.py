"""The spaCy front end."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from pysem.errors import PysemError
from pysem.parsing.batch import Sentence, Token
from pysem.parsing.cleaning import clean
from pysem.parsing.tagsets import read_tag

DEFAULT_MODEL = "en_core_web_sm"
HYPHENATED = re.compile(r"\b(?!\d+-\d)[^\W_]+(?:-[^\W_]+)+")
_STRETCH = re.compile(r"\S.{0,20000}(?= |$)")  # spaCy's memory grows with a text's length


@cache
def load(model: str) -> Any:
    try:
        import spacy
    except ImportError:
        raise PysemError('spaCy is not installed: pip install ".[spacy]"') from None
    try:
        nlp = spacy.load(model, exclude=["ner", "lemmatizer"])
    except OSError:
        hint = f"python -m spacy download {model}"
        raise PysemError(f"spaCy has no model {model!r}; install it with: {hint}") from None
    if "parser" not in nlp.pipe_names:
        raise PysemError(f"the spaCy model {model!r} has no parser")
    return nlp


def annotate(texts: list[str], model: str) -> list[list[Sentence]]:
    """Each text's sentences with spaCy's tags and trees. Lemmas are left to pysem."""
    passages: list[list[Sentence]] = [[] for _ in texts]
    for doc, index in load(model).pipe(_paragraphs(texts), as_tuples=True, batch_size=64):
        with doc.retokenize() as retokenizer:  # as the built-in tokeniser keeps them whole
            for found in filter(
                None, (doc.char_span(*m.span()) for m in HYPHENATED.finditer(doc.text))
            ):
                retokenizer.merge(
                    found, {"POS": "ADJ", "TAG": "JJ"} if found.root.dep_ == "amod" else {}
                )
        for span in doc.sents:
            passages[index].append(Sentence([_token(t, span.start) for t in span], span.text))
    return passages


def _paragraphs(texts: list[str]) -> Iterator[tuple[str, int]]:
    for index, text in enumerate(texts):
        for paragraph in re.split(r"\n\s*\n", clean(text)):
            for stretch in _STRETCH.findall(" ".join(paragraph.split())):
                yield stretch, index


def _token(token: Any, first: int) -> Token:
    head = 0 if token.head.i == token.i else token.head.i - first + 1
    pos = read_tag(token.pos_)[0] or "other"
    return Token(token.text, None, pos, token.tag_, head, token.dep_, bool(token.whitespace_))
