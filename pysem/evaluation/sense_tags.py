"""The sense tags of a CoNLL-U file, at the tokens that the corpus has for that file."""

from contextlib import ExitStack
from pathlib import Path

from pysem.errors import PysemError
from pysem.parsing.annotated import aligned
from pysem.readers import prose, tables
from pysem.readers.conllu import read_sense_tags
from pysem.readers.finder import FORMAT_OF
from pysem.store.arrow import columns_of
from pysem.store.database import Database
from pysem.store.session import Relation


def is_conllu(path: Path) -> bool:
    return any(FORMAT_OF.get(suffix.lower()) == "conllu" for suffix in path.suffixes)


def tagged_tokens(db: Database, path: Path) -> Relation:
    """A `sentence_id` and a `position` with its right `concepts`, in the order of the file."""
    with ExitStack() as stack, tables.table_input(path, stack).text(None) as stream:
        lines = prose.lines(stream, str(path))
        sentences = [(aligned(own)[0], tags) for own, tags in read_sense_tags(lines, str(path))]
    tags = [(at, *tag) for at, (_, own) in enumerate(sentences) for tag in own.items()]
    if not tags:
        raise PysemError(f"{path} has no token with `Sense=` in its last column")
    found = db.step(
        "evaluation/tagged_tokens",
        texts=db.given({"number": [*range(len(sentences))], **columns_of(sentences, "text")}),
        tags=db.given(columns_of(tags, "number", "position", "concepts")),
    )
    if missing := len(tags) - db.count(found):
        raise PysemError(
            f"the corpus lacks {missing:,} of the {len(tags):,} tagged tokens of {path}:"
            " give that file to `pysem run` first"
        )
    return found
