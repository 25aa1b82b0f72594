"""Send passages through the parsing workers in batches, and store what comes back in order."""

from collections import deque
from collections.abc import Iterable, Iterator

from pysem import workers
from pysem.corpus.extraction import extract
from pysem.corpus.writer import Writer
from pysem.parsing.task import ParseSettings, Passage
from pysem.store.database import Database

BATCH_CHARACTERS = 2_000_000
SPACY_BATCH_CHARACTERS = 100_000


def parse_and_store(
    db: Database, writer: Writer, passages: Iterable[tuple[int, Passage]], settings: ParseSettings
) -> None:
    """Each passage comes with its document's number."""
    size = SPACY_BATCH_CHARACTERS if settings.spacy_model else BATCH_CHARACTERS
    owners: deque[list[int]] = deque()
    with workers.pool(extract, settings, db.compute, bool(settings.spacy_model)) as pool:
        for extracted in pool.map(_batches(passages, size, owners)):
            writer.add_batch(extracted, owners.popleft())
    writer.flush()


def _batches(
    passages: Iterable[tuple[int, Passage]], size: int, owners: deque[list[int]]
) -> Iterator[list[Passage]]:
    """Group passages of one kind, noting each batch's documents in `owners`."""
    batch: list[Passage] = []
    filled = 0
    for document_id, passage in passages:
        if batch and (filled >= size or type(passage) is not type(batch[0])):
            yield batch
            batch, filled = [], 0
        if not batch:
            owners.append([])
        batch.append(passage)
        owners[-1].append(document_id)
        # A token that comes with its analysis takes the memory of some twenty characters.
        is_text = isinstance(passage, str)
        filled += len(passage) if is_text else sum(20 * len(s[0]) for s in passage)
    if batch:
        yield batch
