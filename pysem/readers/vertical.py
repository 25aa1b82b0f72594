"""Vertical files: a token on each line, with structure as XML-like tags."""

import html
import itertools
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from pysem.errors import BadRecord
from pysem.parsing.batch import Sentence, Token
from pysem.parsing.sentences import MAX_SENTENCE
from pysem.parsing.tagsets import read_tag
from pysem.readers import encodings
from pysem.readers.conllu import SENTENCES_PER_PASSAGE
from pysem.readers.records import MAX_TOKEN, Document, Record

_STRUCTURE = re.compile(r"<([/?!]?)([A-Za-z-][\w.:-]*)((?:\s[^\t]*?)?)/?>\s*")
_ATTRIBUTE = re.compile(r"""([\w.:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_LEMPOS = re.compile(r"(?<=.)-[a-z]")  # Sketch Engine's house-n
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|apos);")
_TEXT_MARKER = re.compile(r"(?:##|@@)(\d+)")  # with which COCA and its sisters begin a text
_ALIASES = {"sentence": "s", "paragraph": "p", "document": "doc", "file": "doc", "article": "doc"}
_SURVEYED_LINES = 2000


def read_vertical(lines: Iterable[str], source: str) -> Iterator[Record]:
    lines = iter(lines)
    top = list(itertools.islice(lines, _SURVEYED_LINES))
    columns = _Columns.of(top)
    tag_at, lemma_at = columns.tag_at, columns.lemma_at
    has_sentences = any(re.match(r"<s(entence)?[ >]", line) for line in top)
    passage: list[Sentence] = []
    tokens: list[Token] = []
    waiting: dict[str, str] | None = {}  # the metadata of a document that has no token yet
    text_id = ""
    for number, line in enumerate(itertools.chain(top, lines, ["</doc>"]), 1):
        if cause := encodings.fault(line):
            yield BadRecord(source, number, cause)
            continue
        if marker := _TEXT_MARKER.fullmatch("".join(columns.split(line)[:1])):
            line = f'<text id="{marker[1]}">'
        structure = _STRUCTURE.fullmatch(line)
        name = _ALIASES.get(structure[2].lower(), structure[2].lower()) if structure else None
        if name == "g" and tokens:
            tokens[-1] = tokens[-1]._replace(space_after=False)
        elif not structure and line.strip():
            fields = [_unescaped(field.strip(" ")) for field in columns.split(line)]
            if len(fields) <= max(tag_at, lemma_at) or not fields[0]:
                yield BadRecord(source, number, "lacks a field that the other tokens have")
                continue
            if len(line) > MAX_TOKEN:
                yield BadRecord(source, number, f"has over {MAX_TOKEN:,} characters")
                continue
            # Where each line has its text's number, another number begins another text.
            own_id = line.split(columns.delimiter)[0] if columns.has_text_ids else text_id
            if own_id != text_id and waiting != {"id": own_id}:
                yield from filter(None, [[*passage, *[Sentence(tokens)] * bool(tokens)]])
                passage, tokens, waiting = [], [], {"id": own_id}
            text_id = own_id
            if waiting is not None:
                yield Document(source, waiting)
                waiting = None
            lemma = fields[lemma_at] if lemma_at else None
            lemma = lemma[:-2] if lemma and columns.has_lempos else lemma
            is_missing = lemma in ("<unknown>", "@card@", "@ord@", "_", "") or "|" in (lemma or "")
            tags = read_tag(fields[tag_at]) if tag_at else (None, None)
            tokens.append(Token(fields[0], None if is_missing else lemma, *tags))

        ends = name in ("s", "p", "head", "doc", "text") or not line.strip()
        ends |= not has_sentences and bool(tokens) and tokens[-1].form in (".", "!", "?")
        if tokens and (ends or len(tokens) == MAX_SENTENCE):
            passage.append(Sentence(tokens))
            tokens = []
        if passage and (name in ("doc", "text") or len(passage) == SENTENCES_PER_PASSAGE):
            yield passage
            passage = []
        if structure and name in ("doc", "text"):
            found = [] if structure[1] else _ATTRIBUTE.findall(structure[3])
            outer = {} if structure[1] else waiting or {}
            waiting = outer | {key: html.unescape(a or b) for key, a, b in found if a or b}


def _unescaped(field: str) -> str:
    return _ENTITY.sub(lambda match: html.unescape(match[0]), field) if "&" in field else field


class _Columns(NamedTuple):
    delimiter: str | None  # None for spaces
    leading: int  # how many columns of numbers stand before the token
    has_text_ids: bool = False  # whether the first of those is the number of the text
    tag_at: int = 0  # counted from the token; 0 for none
    lemma_at: int = 0
    has_lempos: bool = False

    def split(self, line: str) -> list[str]:
        return line.rstrip("\n").split(self.delimiter)[self.leading :]

    @classmethod
    def of(cls, top: list[str]) -> "_Columns":
        lines = [line for line in top if line.strip() and not _STRUCTURE.fullmatch(line)]

        def most(passing: Iterable[bool]) -> bool:
            return 2 * sum(passing) > len(lines)

        def is_lemma(form: str, field: str) -> bool:
            return field == "<unknown>" or form[:1].lower() == field[:1].lower()

        def has_tags(fields: Iterable[list[str]]) -> bool:
            return most(any(any(read_tag(field)) for field in rest) for rest in fields)

        is_spaced = has_tags(line.split()[1:] for line in lines if "\t" not in line)
        delimiter = None if is_spaced else "\t"
        split = [line.rstrip("\n").split(delimiter) for line in lines]
        leading = 0
        while most(
            len(row) > leading + 1
            and row[leading].isdigit()
            and not any(read_tag(row[leading + 1]))
            for row in split
        ):
            leading += 1
        is_repeated = most(one[0] == two[0] for one, two in itertools.pairwise(split))
        plain = cls(delimiter, leading, bool(leading) and is_repeated)
        rows = [plain.split(line) for line in lines]
        width = max(1, int(np.median([len(row) for row in rows] or [1])))
        rows = [row for row in rows if len(row) >= width]
        others = range(1, width)
        tag_at = next((at for at in others if most(any(read_tag(row[at])) for row in rows)), 0)
        likely = [at for at in others if at != tag_at and most(is_lemma(r[0], r[at]) for r in rows)]
        # Before the lemma there may be the token in lower case.
        differing = [at for at in likely if any(row[0].lower() != row[at].lower() for row in rows)]
        lemma_at = [*differing, *likely, 0][0]
        ends = (_LEMPOS.fullmatch(row[lemma_at], len(row[lemma_at]) - 2) for row in rows)
        return plain._replace(tag_at=tag_at, lemma_at=lemma_at, has_lempos=most(map(bool, ends)))
