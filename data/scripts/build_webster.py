"""Rebuild resources/webster.parquet and its stop list from Debian's dict-gcide.

    python build_webster.py /usr/share/dictd/gcide.dict.dz NLTK_DATA

Only senses marked as 1913 Webster and nothing else are read: the rest is under the GPL.
"""

import gzip
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from pysem.resources import DATA, word_list

FUNCTION_WORDS = """aboard about above across after against along alongside amid amidst among
amongst around atop before behind below beneath beside besides between betwixt beyond concerning
despite down during except from inside into like near onto opposite outside over past regarding
round since than through throughout till toward towards under underneath unlike until unto upon
with within without another both certain each either enough every fewer half least less little
many more most much neither none other others several some such that these this those various
what whatever which whichever whose"""
MARKINGS = "slang attrib kind word brit ness tion ment"
ENTRY = re.compile(r"^(?=\S[^\n\\]*\\[^\n\\]*\\)", re.MULTILINE)
SOURCE = re.compile(r"\[([^\[\]]*(?:Webster|WordNet|PJC|Century|\bAS\b|\bRDH\b)[^\[\]]*)\]")
NOT_A_DEFINITION = re.compile(r" {8,}\S|\s*(?:Note:|Syn|Usage:|\{|--)")


def tokens(text: str) -> list[str]:
    return re.findall(r"\b[a-z]{4,}\b", text.lower())


def without(pattern: str, text: str) -> str:
    while (shorter := re.sub(pattern, "", text)) != text:
        text = shorter
    return text


def definitions(entry: str) -> Iterator[str]:
    """The senses of one entry, without etymologies, labels, examples and quotations."""
    parts = SOURCE.split(entry)
    for index, (text, source) in enumerate(zip(parts[::2], parts[1::2], strict=False)):
        if source.strip() != "1913 Webster":
            continue
        text = without(r"\[[^\[\]]*\]", text)
        for number, paragraph in enumerate(re.split(r"\n[ \t]*\n", text)):
            paragraph = paragraph.lstrip("\n")
            if index == number == 0:  # the headword's line holds pronunciation and grammar
                paragraph = paragraph.rpartition("\\")[2].partition("\n")[2]
            elif NOT_A_DEFINITION.match(paragraph):
                continue
            paragraph = without(r"\([^()]*\)", " ".join(paragraph.split()))
            yield re.sub(r'"[^"]*"|--[A-Z].*|; as,.*|\b(?:See|Cf\.) .*', " ", paragraph)


def main(gcide: str, nltk_data: str) -> None:
    text = gzip.decompress(Path(gcide).read_bytes()).decode("latin-1")
    defined: dict[str, list[str]] = defaultdict(list)
    for entry in ENTRY.split(text)[1:]:
        found = [token for sense in definitions(entry) for token in tokens(sense)]
        for word in {w.lower() for w in re.findall(r"(?:^|, )([^\\,]+) \\", entry.split("\n")[0])}:
            if re.fullmatch(r"[a-z]+(?:['-][a-z]+)*", word):
                defined[word] += found
    brown = Counter(
        token
        for path in sorted(Path(nltk_data).glob("corpora/brown/c[a-r][0-9][0-9]"))
        for token in tokens(re.sub(r"/\S+", "", path.read_text()))
    )
    dictionary = Counter(token for found in defined.values() for token in found)
    stop = {word for counts in (brown, dictionary) for word, _ in counts.most_common(50)}
    stop |= set(tokens(" ".join([FUNCTION_WORDS, MARKINGS, *word_list("stop_words")])))
    (DATA / "definition_stop_words.txt").write_text("\n".join(sorted(stop)) + "\n")
    kept = {word: sorted(set(found) - stop) for word, found in sorted(defined.items())}
    kept = {word: found for word, found in kept.items() if found}
    table = pa.table({"word": list(kept), "tokens": list(kept.values())})
    pq.write_table(table, DATA / "webster.parquet", compression="zstd", compression_level=19)


if __name__ == "__main__":
    main(*sys.argv[1:])
