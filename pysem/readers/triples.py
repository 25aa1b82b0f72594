"""Tables of `noun, relation, predicate[, freq]`."""

from collections.abc import Collection, Mapping
from typing import Any

from pysem.parsing.wordlists import PRONOUNS
from pysem.progress import log
from pysem.readers import cells
from pysem.readers.records import Triple
from pysem.readers.tables import Layout
from pysem.relations import NAMES, kind_of, relation_named

MAX_FREQ = 1e15
ALIASES = {"verb": "predicate", "rel": "relation"} | dict.fromkeys(
    ["count", "counts", "frequency", "occurrences", "n", "f"], "freq"
)
_POS = {"propn": "name", "nnp": "name", "proper": "name", "nn": "noun", "adjective": "adj"}


def has_triples(keys: Collection[str]) -> bool:
    return {"noun", "relation", "predicate"} <= {ALIASES.get(key, key) for key in keys}


def _unheaded(row: list[str]) -> list[str] | None:
    if len(row) in (3, 4) and relation_named(row[1]):
        return ["noun", "relation", "predicate", "freq"][: len(row)]
    return None


LAYOUT = Layout("the columns noun, relation and predicate", has_triples, _unheaded)


def note_uncounted(source: str, first_row: Mapping[str, Any]) -> None:
    """Say so if a table has no `freq`, but another column that might be meant as one."""
    numbers = [name for name, value in first_row.items() if cells.text(value).isdigit()]
    if numbers and "freq" not in cells.by_key(first_row, ALIASES):
        log.info(f"{source}: each row counts once; if {numbers[-1]!r} is a count, name it freq")


def read_triple(row: Mapping[str, Any], counted: bool = True) -> Triple:
    """Raises ValueError with the cause. Without `counted`, any `freq` column is left alone."""
    row = cells.by_key(row, ALIASES)
    relation = relation_named(cells.word(row, "relation"))
    if not relation:
        raise ValueError(f"the relation {cells.word(row, 'relation')!r} is none of {NAMES}")
    freq = cells.number(row, "freq") if counted and "freq" in row else 1.0
    if not 0 <= freq <= MAX_FREQ:
        raise ValueError(f"the freq {freq:g} is not between 0 and {MAX_FREQ:g}")
    noun = _word(row, "noun", "noun")
    return Triple(*noun, relation, *_word(row, "predicate", kind_of(relation).predicate_pos), freq)


def _word(row: Mapping[str, Any], column: str, usual: str) -> tuple[str, str]:
    word = cells.phrase(row, column)
    pos = cells.text(row.get(f"{column}_pos")).lower() or usual
    pos = _POS.get(pos, pos)
    allowed = ("noun", "name", "pron") if usual == "noun" else (usual,)
    if pos not in allowed:
        raise ValueError(f"the {column}_pos {pos!r} is not {' or '.join(allowed)}")
    if pos == "name":
        return word.title() if word.islower() else word, pos
    return word.lower(), "pron" if pos == "noun" and word.lower() in PRONOUNS else pos
