"""Read a WordNet in Princeton's database format (wndb) into plain tables.

NLTK's reader refuses a folder without `lexnames`, such as Debian's wordnet-base, and takes 28 s to
give these tables for WordNet 3.0, where this takes 5 s.
"""

import graphlib
import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import pyarrow as pa

from pysem.errors import BadRecord, PysemError

MAX_DEPTH = 100
LETTERS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_SENSE_TYPES = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}
_COLUMNS = {
    "synsets": "pos:str wordnet_offset:int32 concept:str lemmas:str gloss:str",
    "senses": "pos:str lemma:str wordnet_offset:int32 sense_number:int32 tag_count:int32",
    "hypernyms": "pos:str wordnet_offset:int32 parent_offset:int32",
    "antonyms": "pos:str word:str other:str",
    "exceptions": "pos:str form:str lemma:str",
}
TABLES = tuple(_COLUMNS)
T = TypeVar("T")


class _Synset(NamedTuple):
    offset: int
    letter: str
    lemmas: list[str]
    parents: list[int]
    antonyms: list[tuple[int, int, int]]
    gloss: str
    keys: list[str]  # each lemma's sense key, up to the head of an adjective's cluster
    head: int | None  # the offset of that head


def read_wordnet(folder: Path) -> dict[str, pa.Table]:
    """The tables named in `TABLES`. Only `data.noun` must exist."""
    folder = folder / "dict" if (folder / "dict").is_dir() else folder
    if not (folder / "data.noun").is_file():
        raise PysemError(f"{folder} is not a WordNet in Princeton's format: it has no data.noun")
    rows: dict[str, list[tuple[Any, ...]]] = {name: [] for name in TABLES}
    # Debian's wordnet-base has only the second of these.
    tag_counts = dict(_lines(folder / "index.sense", _tag_count))
    tag_counts = tag_counts or dict(_lines(folder / "cntlist.rev", _tag_count))
    for pos in LETTERS:
        _read_part_of_speech(folder, pos, tag_counts, rows)
    if not any(row[0] == "noun" for row in rows["synsets"]):
        raise PysemError(f"{folder / 'data.noun'} holds no concepts")
    return {name: _table(_COLUMNS[name], rows[name]) for name in TABLES}


def _read_part_of_speech(
    folder: Path,
    pos: str,
    tag_counts: dict[str, int],
    rows: dict[str, list[tuple[Any, ...]]],
) -> None:
    data = folder / f"data.{pos}"
    synsets = {synset.offset: synset for synset in _lines(data, _synset)}
    order = dict(_lines(folder / f"index.{pos}", _index_entry))
    names = {}
    for offset, synset in synsets.items():
        # Of a synset's spellings of one word (earth, Earth), both are kept.
        head = synsets.get(synset.head or -1)
        ending = f"{head.lemmas[0].lower()}:{head.keys[0][-3:-1]}" if head else ":"
        counts = Counter[str]()
        for lemma, key in zip(synset.lemmas, synset.keys, strict=True):
            counts[lemma.lower()] = max(counts[lemma.lower()], tag_counts.get(key + ending, 0))
        for lemma in dict.fromkeys(synset.lemmas):
            senses = order.setdefault(lemma.lower(), [])
            if offset not in senses:
                senses.append(offset)
            count = counts[lemma.lower()]
            rows["senses"].append((pos, _spaced(lemma), offset, senses.index(offset) + 1, count))
        first = synset.lemmas[0].lower()
        names[offset] = f"{first}.{synset.letter}.{order[first].index(offset) + 1:02}"
        lemmas = _spaced(", ".join(synset.lemmas))
        rows["synsets"].append((pos, offset, names[offset], lemmas, synset.gloss))
    for offset, synset in synsets.items():
        for parent in synset.parents:
            if parent not in synsets:
                raise PysemError(f"{data}: {names[offset]} points to {parent:08}, which is missing")
            rows["hypernyms"].append((pos, offset, parent))
        for word, target, other in synset.antonyms:
            others = synsets[target].lemmas if target in synsets else []
            rows["antonyms"] += [
                (pos, _spaced(one).lower(), _spaced(two).lower())
                for one in (synset.lemmas[word - 1 : word] or synset.lemmas)
                for two in (others[other - 1 : other] or others)
            ]
    for form, *lemmas_of_form in _lines(folder / f"{pos}.exc", str.split):
        rows["exceptions"] += [(pos, _spaced(form), _spaced(lemma)) for lemma in lemmas_of_form]
    if pos == "noun":
        _check_hierarchy(data, synsets, names)


def _check_hierarchy(path: Path, synsets: dict[int, _Synset], names: dict[int, str]) -> None:
    depth: dict[int, int] = {}
    sorter = graphlib.TopologicalSorter({s.offset: s.parents for s in synsets.values()})
    try:
        for offset in sorter.static_order():
            depth[offset] = 1 + max((depth[p] for p in synsets[offset].parents), default=0)
            if depth[offset] > MAX_DEPTH:
                raise PysemError(f"{path}: {names[offset]} lies more than {MAX_DEPTH} levels deep")
    except graphlib.CycleError as error:
        cycle = " > ".join(names[offset] for offset in error.args[1])
        raise PysemError(f"{path}: the hypernyms form a cycle: {cycle}") from None


def _lines(path: Path, parse: Callable[[str], T]) -> Iterator[T]:
    if not path.is_file():
        return
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        for number, line in enumerate(file, 1):
            if line.strip() and not line.startswith(" "):  # the licence is indented
                try:
                    yield parse(line)
                except (ValueError, LookupError):
                    raise BadRecord(str(path), number, "not in Princeton's format") from None


def _synset(line: str) -> _Synset:
    head, _, gloss = line.partition("|")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    lemmas = [re.sub(r"\(\w+\)$", "", lemma) for lemma in fields[4:end:2]]
    pointers = [fields[at : at + 4] for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)]
    if not lemmas:
        raise ValueError
    parents = sorted({int(to) for mark, to, _, _ in pointers if mark in ("@", "@i")})
    antonyms = [
        (int(words[:2], 16), int(to), int(words[2:], 16))
        for mark, to, _, words in pointers
        if mark == "!"
    ]
    keys = [
        f"{lemma.lower()}%{_SENSE_TYPES[fields[2]]}:{fields[1]}:{int(number, 16):02}:"
        for lemma, number in zip(lemmas, fields[5:end:2], strict=True)
    ]
    above = next((int(to) for mark, to, *_ in pointers if (mark, fields[2]) == ("&", "s")), None)
    return _Synset(int(fields[0]), fields[2], lemmas, parents, antonyms, gloss.strip(), keys, above)


def _index_entry(line: str) -> tuple[str, list[int]]:
    fields = line.split()
    return fields[0], [int(offset) for offset in fields[-int(fields[2]) :]]


def _tag_count(line: str) -> tuple[str, int]:
    """From `key offset number count` of index.sense, or `key number count` of cntlist.rev."""
    key, *numbers = line.split()
    has_count = len(numbers) > 2 or len(numbers[0]) < 8
    return re.sub(r"\(\w+\)", "", key), int(numbers[-1]) if has_count else 0


def _spaced(lemma: str) -> str:
    return lemma.replace("_", " ")


def _table(columns: str, rows: list[tuple[Any, ...]]) -> pa.Table:
    fields = [column.split(":") for column in columns.split()]
    return pa.table(
        {name: pa.array([row[i] for row in rows], kind) for i, (name, kind) in enumerate(fields)}
    )
