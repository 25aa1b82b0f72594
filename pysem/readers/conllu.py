"""CoNLL-U, with the labels of UD v2, UD v1 or spaCy."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from pysem.errors import BadRecord
from pysem.parsing.batch import Sentence, Token
from pysem.parsing.tagsets import is_known_label, read_tag
from pysem.readers.prose import check
from pysem.readers.records import MAX_GIVEN_SENTENCE, MAX_TOKEN, Document, Record

SENTENCES_PER_PASSAGE = 500
_COLUMNS = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC".split()
_SURVEYED_SENTENCES = 200
_SENSE = re.compile(r"[\t|]Sense=([^|\s]+)")
_NO_WORD = re.compile(r"\d+[-.]\d+")  # a range or an empty node


def read_conllu(lines: Iterable[str], source: str) -> Iterator[Record]:
    passage: list[Sentence] = []
    blocks = _blocks(lines)
    top = list(itertools.islice(blocks, _SURVEYED_SENTENCES))
    columns = top[0][0].get("global.columns", "").split() if top else []
    _check_labels((line for _, rows in top for _, line in rows), columns or _COLUMNS, source)
    for count, (comments, rows) in enumerate(itertools.chain(top, blocks)):
        if not count or "newdoc" in comments or "newdoc id" in comments:
            yield from filter(None, [passage])
            passage = []
            metadata = {k[6:]: v for k, v in comments.items() if k.startswith("meta::")}
            metadata["id"] = comments.get("newdoc id", "")
            yield Document(source, {key: value for key, value in metadata.items() if value})
        try:
            if tokens := _tokens(rows, columns or _COLUMNS, source):
                passage.append(Sentence(tokens, comments.get("text")))
        except BadRecord as error:
            yield error
        if len(passage) == SENTENCES_PER_PASSAGE:
            yield passage
            passage = []
    yield from filter(None, [passage])


def read_sense_tags(lines: Iterable[str], source: str) -> Iterator[tuple[Sentence, dict[int, str]]]:
    """Each sentence, with the value of `Sense=` at each position that has one."""
    columns: list[str] = []
    for comments, rows in _blocks(lines):
        columns = columns or comments.get("global.columns", "").split() or _COLUMNS
        tokens = _tokens(rows, columns, source)
        words = (line for _, line in rows if not _NO_WORD.fullmatch(line.partition("\t")[0]))
        tags = {at: _SENSE.search(line) for at, line in enumerate(words, 1)}
        yield Sentence(tokens, comments.get("text")), {at: t[1] for at, t in tags.items() if t}


def _check_labels(lines: Iterable[str], columns: list[str], source: str) -> None:
    """Trees in another scheme, such as SUD or CoNLL-X, would silently give few triples."""
    named = (dict(zip(columns, line.split("\t"), strict=False)) for line in lines)
    labels = Counter(row.get("DEPREL", "").strip() for row in named)
    telling = {k: n for k, n in labels.items() if k.lower() not in ("", "_", "root", "punct", "p")}
    unknown = Counter({label: n for label, n in telling.items() if not is_known_label(label)})
    if 3 * unknown.total() > sum(telling.values()):
        names = ", ".join(label for label, _ in unknown.most_common(4))
        cause = f"has the labels {names}, which are neither UD's nor spaCy's"
        raise BadRecord(source, None, f"{cause}; with `_` for HEAD and DEPREL, pysem parses it")


def _blocks(lines: Iterable[str]) -> Iterator[tuple[dict[str, str], list[tuple[int, str]]]]:
    """Each sentence's comments and numbered lines. Joined files may lack the blank line."""
    comments: dict[str, str] = {}
    rows: list[tuple[int, str]] = []
    for number, line in enumerate(itertools.chain(lines, [""]), 1):
        restarts = (
            line.startswith(("1\t", "1-")) and rows and not rows[-1][1].startswith(("1-", "0."))
        )
        if rows and (not line.strip() or line.startswith("#") or restarts):
            yield comments, rows
            comments, rows = {}, []
        if line.startswith("#"):
            name, _, value = line[1:].partition("=")
            comments[name.strip()] = value.strip()
        elif line.strip() and len(rows) <= 2 * MAX_GIVEN_SENTENCE:
            rows.append((number, line))


def _tokens(rows: list[tuple[int, str]], columns: list[str], source: str) -> list[Token]:
    tokens: list[Token] = []
    numbers = []
    glued_until, is_range_spaced = 0, True
    places = [columns.index(name) if name in columns else -1 for name in _COLUMNS]
    for number, line in rows:
        fields = check(line, source, number).rstrip("\n").split("\t")
        if len(fields) < len(columns) or "".join(fields[len(columns) :]).strip():
            cause = f"has {len(fields)} tab-separated fields, not {len(columns)}"
            raise BadRecord(source, number, cause)
        fields = [fields[at] if at >= 0 else "_" for at in places]
        index, form, lemma, upos, xpos, _, head, deprel, _, misc = fields
        index = index if places[0] >= 0 else str(len(tokens) + 1)
        if index != str(len(tokens) + 1):
            if not _NO_WORD.fullmatch(index):
                raise BadRecord(source, number, f"has the ID {index!r}, not {len(tokens) + 1}")
            if "-" in index:
                glued_until, is_range_spaced = int(index.split("-")[1][:9]), "After=No" not in misc
            continue
        if not 0 < len(form) <= MAX_TOKEN or len(lemma) > MAX_TOKEN:
            raise BadRecord(source, number, f"has a form of 0 or over {MAX_TOKEN:,} characters")
        if head != "_" and not (head.isascii() and head.isdigit() and len(head) < 9):
            raise BadRecord(source, number, f"has the head {head!r}, which is no number")
        if len(tokens) == MAX_GIVEN_SENTENCE:
            raise BadRecord(source, number, f"its sentence has over {MAX_GIVEN_SENTENCE:,} tokens")
        xpos_pos, tag = read_tag(xpos)
        tokens.append(
            Token(
                form,
                None if lemma in ("_", "", "-PRON-") else lemma,
                read_tag(upos)[0] or xpos_pos,
                tag,
                None if head == "_" else int(head),
                None if deprel in ("_", "") else deprel,
                "SpaceAfter=No" not in misc and len(tokens) + is_range_spaced >= glued_until,
            )
        )
        numbers.append(number)
    return _checked(tokens, numbers, source)


def _checked(tokens: list[Token], numbers: list[int], source: str) -> list[Token]:
    """The tokens, if their heads make a tree. spaCy's root, which heads itself, gets head 0."""
    heads = [0]
    for at, token in enumerate(tokens):
        if token.head == at + 1 and (token.deprel or "").lower() == "root":
            tokens[at] = token = token._replace(head=0)
        if (token.head or 0) > len(tokens):
            raise BadRecord(source, numbers[at], f"has the head {token.head}, past the last token")
        heads.append(token.head or 0)
    visited_from = [0] * len(heads)
    for start in range(1, len(heads)):
        at = start
        while at and not visited_from[at]:
            visited_from[at], at = start, heads[at]
        if at and visited_from[at] == start:
            raise BadRecord(source, numbers[at - 1], "its heads form a cycle")
    return tokens
