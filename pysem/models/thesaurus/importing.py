"""Bring in another tool's neighbours or word vectors as a thesaurus, to be judged like pysem's."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any

import numpy as np

from pysem.corpus import provenance
from pysem.corpus.scope import scope
from pysem.errors import BadRecord, PysemError
from pysem.models import registry
from pysem.models.presets import ThesaurusSettings
from pysem.models.thesaurus.contexts import number_headwords
from pysem.models.thesaurus.lists import Lists
from pysem.models.thesaurus.storing import finish, store_entries, store_neighbours
from pysem.parsing.batch import Array
from pysem.readers import cells, prose, side_tables, tables
from pysem.readers.inputs import Input
from pysem.store import arrow
from pysem.store.database import Database

MAX_DIMENSIONS = 100_000
_ALIASES = dict.fromkeys(["neighbor", "other", "word2", "synonym"], "neighbour") | {
    "word1": "word",
    **dict.fromkeys(["similarity", "sim", "cosine", "weight"], "score"),
}
_TAGGED = re.compile(r"(.+)[_/|](noun|propn|name|verb|adj)", re.IGNORECASE)


def import_model(
    db: Database, source: side_tables.Table, name: str, wanted: ThesaurusSettings
) -> int:
    """Only the corpus's words of the part of speech and frequency are kept. Returns how many."""
    settings = {"preset": "imported", "source": str(source) if isinstance(source, Path) else None}
    given = {"pos": list(wanted.pos), "min_freq": wanted.min_freq, "neighbours": wanted.neighbours}
    with (
        db.transaction(),
        registry.replacing(db, name, "thesaurus", settings | given) as (id, facts),
    ):
        provenance.note_table(db, source)
        words = db.query("thesaurus/tagged_words", word_counts=scope(db).words, pos=given["pos"])
        headwords = number_headwords(db, words, wanted.min_freq)
        entries = db.fetch(headwords).dicts()
        index, first = {row["word"]: at for at, row in enumerate(entries)}, entries[0]["entry_id"]
        if isinstance(source, Path) and _holds_vectors(source):
            kept, vectors = _read_vectors(source, index, wanted.pos[0])
            lists = _nearest(kept, vectors, len(index), wanted.neighbours)
            db.insert("_vectors", {"entry_id": kept + first, "vector": arrow.rows(vectors)})
        else:
            lists = _read_lists(source, index, wanted)
            kept = np.union1d(
                np.flatnonzero(lists.others[:, 0] >= 0), lists.others[lists.others >= 0]
            )
        if len(kept) < 2:
            raise PysemError(
                f"it has no two of the corpus's {wanted.pos[0]}s seen {wanted.min_freq} times"
            )
        store_neighbours(db, first, lists)
        ones = np.ones(len(kept))
        store_entries(db, id, headwords, entry_id=kept + first, mass=0 * ones, scale=ones)
        finish(db, id)
        facts["words"] = len(kept)
    return len(kept)


def _read_lists(
    table: side_tables.Table, index: dict[str, int], wanted: ThesaurusSettings
) -> Lists:
    """Neighbours go by `rank`, or else by `score`, or else in the table's order."""
    found: dict[int, list[tuple[float, float | None, int]]] = defaultdict(list)

    def note(row: dict[str, Any]) -> None:
        word, other = (
            _place(cells.word(row, c), index, wanted.pos[0]) for c in ("word", "neighbour")
        )
        score = cells.number(row, "score") if "score" in row else None
        if abs(score or 0) > 1e30:
            raise ValueError("the score is too large")
        order = cells.number(row, "rank") if "rank" in row else -(score or 0)
        is_wanted = cells.text(row.get("pos")).lower() in ("", *wanted.pos)
        if is_wanted and word is not None and other is not None and word != other:
            found[word].append((order, score, other))

    side_tables.read_columns(table, ["word", "neighbour"], _ALIASES, note)
    shape = (len(index), wanted.neighbours)
    lists = Lists(np.zeros(shape), np.full(shape, -1))
    for word, listed in found.items():
        scores: dict[int, float] = {}
        for _, score, other in sorted(listed, key=lambda item: item[0]):
            scores.setdefault(other, 1 / (len(scores) + 1) if score is None else score)
        for place, (other, score) in zip(range(wanted.neighbours), scores.items(), strict=False):
            lists.others[word, place], lists.scores[word, place] = other, score
    return lists


def _place(word: str, index: dict[str, int], pos: str) -> int | None:
    if tagged := _TAGGED.fullmatch(word):
        if tagged[2].lower().replace("propn", "name") != pos:
            return None
        word = tagged[1]
    word = word.replace("_", " ")
    return index.get(word, index.get(word.lower()))


def _holds_vectors(path: Path) -> bool:
    if tables.table_formats(path):
        return False
    with ExitStack() as stack, tables.table_input(path, stack).open() as stream:
        return not re.match(rb"\W*word1?\W+[a-z]", stream.read(200).lower().replace(b"\0", b""))


def _read_vectors(path: Path, index: dict[str, int], pos: str) -> tuple[Array, Array]:
    """The rows of the words that the file has, and their unit vectors."""
    found: dict[int, Array] = {}
    with ExitStack() as stack:
        item = tables.table_input(path, stack)
        records = _binary(item) if ".bin" in path.suffixes else _text(item)
        for line, word, values in records:
            if (place := _place(word, index, pos)) is None:
                continue
            try:
                vector = np.array(values, np.float64)
            except ValueError:
                vector = np.array([np.nan])
            if not np.isfinite(vector).all():
                raise BadRecord(item.source, line, "has a value that is not a number")
            if vector.any() and (place not in found or word in index):  # `apple` before `Apple`
                found[place] = vector / np.linalg.norm(vector)
    kept = np.array(sorted(found), np.int64)
    return kept, np.array([found[place] for place in kept] or [np.zeros(1)], np.float32)[
        : len(kept)
    ]


def _text(item: Input) -> Iterator[tuple[int, str, Any]]:
    """word2vec's text format; its first line, with the sizes, may be missing as in GloVe's."""
    width, missing = None, 0
    with item.text(None) as stream:
        for number, line in enumerate(prose.lines(stream, item.source), 1):
            # Other white space, such as a no-break space, may be a word.
            fields = re.findall(r"[^ \t\n]+", prose.check(line, item.source, number))
            if width is None and len(fields) == 2 and all(map(str.isdecimal, fields)):
                missing, width = map(int, fields)
            elif fields:
                width = width or len(fields) - 1
                if not 0 < width < len(fields) or _is_number(fields[1:-width]):
                    cause = f"is not a word with {width or 'some'} numbers, as word2vec writes it"
                    raise BadRecord(item.source, number, cause)
                yield number, " ".join(fields[:-width]), fields[-width:]
                missing -= 1
    if missing > 0:
        raise BadRecord(item.source, None, f"lacks {missing} of the vectors that it announces")


def _is_number(fields: list[str]) -> bool:
    return any(re.fullmatch(r"-?\d*\.?\d+", field) for field in fields)


def _binary(item: Input) -> Iterator[tuple[int, str, Any]]:
    with item.open() as raw:
        stream: IO[bytes] = io.BufferedReader(raw)  # type: ignore[type-var]
        sizes = re.fullmatch(rb"(\d+) (\d+)\s*", stream.readline(100))
        if not sizes or not 0 < int(sizes[2]) <= MAX_DIMENSIONS:
            raise BadRecord(item.source, None, "is not in word2vec's binary format")
        for number in range(1, int(sizes[1]) + 1):
            word = bytearray()
            while (byte := stream.read(1)) not in (b" ", b"") and len(word) < 10_000:
                word += byte
            data = stream.read(4 * int(sizes[2]))
            if len(data) < 4 * int(sizes[2]):
                raise BadRecord(item.source, None, f"ends within vector {number}")
            yield number, word.decode(errors="replace").strip("\r\n"), np.frombuffer(data, "<f4")


def _nearest(kept: Array, vectors: Array, size: int, count: int) -> Lists:
    count = max(0, min(count, len(kept) - 1))
    lists = Lists(np.zeros((size, count)), np.full((size, count), -1))
    for start in range(0, len(kept) if count else 0, 512):
        cosines = vectors[start : start + 512] @ vectors.T
        cosines[np.arange(len(cosines)), np.arange(start, start + len(cosines))] = -2
        best = np.argpartition(-cosines, count - 1, axis=1)[:, :count]
        best = np.take_along_axis(
            best, np.lexsort((best, -np.take_along_axis(cosines, best, 1))), 1
        )
        rows = kept[start : start + 512]
        lists.scores[rows], lists.others[rows] = np.take_along_axis(cosines, best, 1), kept[best]
    return lists
