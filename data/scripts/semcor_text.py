"""Write SemCor as CoNLL-U on standard output, with the senses of its nouns.

python semcor_text.py NLTK_DATA > semcor.conllu
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import nltk
from lxml import etree
from nltk.corpus import wordnet


def tokens(element) -> Iterator[list[str]]:
    """The form, lemma, part of speech and last column. Of phrases, only names have a sense."""
    parts = (element.text or "").replace("_", " ").split()
    lemma, numbers = element.get("lemma", ""), element.get("wnsn", "0").split(";")
    is_noun = element.get("lexsn", "").startswith("1:")
    senses = [entry.synset() for entry in wordnet.lemmas(lemma, "n")] if is_noun else []
    names = [senses[int(n) - 1].name() for n in numbers if 0 < int(n) <= len(senses)]
    if names and element.get("pn"):
        yield from ([part, part, "PROPN", f"Sense={names[0]}"] for part in parts)
    elif names and len(parts) == 1 and "_" not in lemma:
        yield [parts[0], lemma, "NOUN", f"Sense={','.join(names)}"]
    else:
        yield from ([part, "_", "_", "_"] for part in parts)


def main(nltk_data: str) -> None:
    nltk.data.path.insert(0, nltk_data)
    for path in sorted(Path(nltk_data).glob("corpora/semcor/brown[12]/tagfiles/*.xml")):
        print(f"# newdoc id = {path.stem}")
        for sentence in etree.parse(path).iter("s"):
            rows = [token for element in sentence for token in tokens(element)]
            for number, (form, lemma, pos, misc) in enumerate(rows, 1):
                print(number, form, lemma, pos, *"_____", misc, sep="\t")
            print()


if __name__ == "__main__":
    main(*sys.argv[1:])
