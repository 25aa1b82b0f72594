"""Send passages through the parsing workers in batches, and store what comes back in order."""

from collections import deque
from collections.abc import Iterable, Iterator

from pysem import workers
from pysem.corpus.extraction import extract
from pysem.corpus.writer import Writer
from pysem.parsing.task import ParseSettings, Passage
from pysem.store.database import Database
from pysem.store.memory import TO_STORE

BATCH_CHARACTERS = 2_000_000
SPACY_BATCH_CHARACTERS = 100_000
_LEAST_CHARACTERS = 250_000  # in a batch, where memory is short
# A quarter of the parsing is Python, for which threads wait on each other. Processes take their
# place where there are enough characters to repay their start, and room for a few of them.
_LEAST_FOR_PROCESSES, _FEW_PROCESSES = 80_000_000, 4
_FOR_A_CHARACTER = 50  # bytes, in a worker
_FOR_A_PROCESS, _FOR_SPACY = 300_000_000, 700_000_000


def parse_and_store(
    db: Database,
    writer: Writer,
    passages: Iterable[tuple[int, Passage]],
    settings: ParseSettings,
    characters: int = 0,
) -> None:
    """Each passage comes with its document's number. `characters` is about how many they have."""
    count, room = db.compute.workers, db.memory.room - TO_STORE
    # Each batch looks at its forms anew, so a long text is cut into larger ones.
    size = BATCH_CHARACTERS * min(3, 1 + characters // (20 * count * BATCH_CHARACTERS))
    size = min(size, room // (4 * count * _FOR_A_CHARACTER))
    each = size * _FOR_A_CHARACTER  # the smallest batches fit in what DuckDB must be left
    size, in_processes = max(size, _LEAST_CHARACTERS), bool(settings.spacy_model)
    if settings.spacy_model:
        size, each = SPACY_BATCH_CHARACTERS, _FOR_SPACY
    elif count > 1 and characters > _LEAST_FOR_PROCESSES:
        in_processes = room > 2 * min(count, _FEW_PROCESSES) * (each + _FOR_A_PROCESS)
        each += _FOR_A_PROCESS * in_processes
    owners: deque[list[int]] = deque()
    with (
        db.memory.reserving("parsing", 0, each * (not db.compute.scheduler)) as compute,
        workers.pool(extract, settings, compute, in_processes) as pool,
    ):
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
