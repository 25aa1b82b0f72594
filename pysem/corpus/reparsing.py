"""`pysem reparse`: parse the stored sentences anew, with no need of their files."""

import json
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from pysem import progress
from pysem.corpus.counting import SENTENCE_TABLES
from pysem.corpus.extraction import from_trees
from pysem.corpus.options import AddOptions, given_options, merged, parse_settings
from pysem.corpus.pipeline import parse_and_store
from pysem.corpus.writer import Writer
from pysem.parsing.batch import Parsed
from pysem.parsing.task import Passage
from pysem.store.database import Database
from pysem.store.session import Relation

_ANNOTATED = ("conllu", "vertical")  # these bring tokens and tags of their own
_SENTENCES_AT_ONCE = 20_000
_USUAL_SENTENCE = 120  # characters


def reparse(db: Database, options: AddOptions) -> int:
    """Within `changing`. Returns the number of sentences."""
    given = given_options(db, options)
    groups: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for input_id, path, stored in db.select("select input_id, path, options from _inputs").rows:
        if (own := merged(json.loads(stored), given))["format"] not in _ANNOTATED:
            groups[json.dumps(own, sort_keys=True)].append((input_id, path))
    last = db.value("select coalesce(max(sentence_id), 0) from _sentences")
    writer, count = Writer(db, 0), 0
    for stored, members in groups.items():
        # Every sentence is kept, whether or not its new tags still show a noun that was asked for.
        own = {key: value for key, value in json.loads(stored).items() if key != "mentioning"}
        settings = parse_settings(db, own, members[0][1])
        inputs = db.given({"input_id": [m[0] for m in members], "options": [stored] * len(members)})
        old = db.step("corpus/parsed_sentences", chosen=inputs, first=1, last=last)
        characters = db.count(old) * _USUAL_SENTENCE
        parse_and_store(db, writer, _passages(db, inputs, last), settings, characters)
        db.delete(SENTENCE_TABLES, "sentence_id", old)
        db.update("_inputs", "input_id", ["options"], inputs)
        count += db.count(old)
    return count


def find_mentions_and_links(db: Database) -> None:
    """In the stored trees, which stay as they are."""
    last = db.value("select coalesce(max(sentence_id), 0) from _sentences")
    labels = [label for (label,) in db.select("select deprel from _labels order by label_id").rows]
    for first in range(1, last + 1, _SENTENCES_AT_ONCE):
        stored = db.step("corpus/stored_tokens", first=first, last=first + _SENTENCES_AT_ONCE - 1)
        tokens, forms = db.arrays(stored), db.rows("corpus/forms_of_tokens", tokens=stored).rows
        bounds = np.append(np.flatnonzero(tokens["position"] == 1), len(tokens["position"]))
        entry_ids = np.searchsorted([form[0] for form in forms], tokens["form_id"]).astype(np.int32)
        arcs = (tokens["head"], labels, tokens["label_id"], tokens["start_char"])
        parsed = Parsed(
            [""] * (len(bounds) - 1), bounds, bounds, [f[2:] for f in forms], entry_ids, *arcs
        )
        numbers = {
            "sentences": tokens["sentence_id"][bounds[:-1]],
            "forms": np.array([form[0] for form in forms], np.int32),
            "words": np.array([form[1] for form in forms], np.int32),
        }
        found = from_trees(parsed)
        for table in ("_mentions", "_links"):
            db.insert(table, found.renumbered(table, numbers))


def _passages(db: Database, inputs: Relation, last: int) -> Iterator[tuple[int, Passage]]:
    for first in range(1, last + 1, _SENTENCES_AT_ONCE):
        progress.status("reparse", first, last, "sentences")
        span = {"first": first, "last": min(last, first + _SENTENCES_AT_ONCE - 1)}
        for _, document_id, text in db.rows("corpus/parsed_sentences", chosen=inputs, **span).rows:
            yield document_id, text
