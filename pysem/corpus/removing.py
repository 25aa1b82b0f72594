"""Take documents out of the corpus."""

from collections import defaultdict

from pysem import disk
from pysem.corpus import metadata
from pysem.progress import listing, log
from pysem.store.database import Database
from pysem.store.session import Relation


def remove_documents(db: Database, places: list[str], where: str | None) -> int:
    """Within `changing`: those from these places, or that match; with both, those in both.

    A file that is named is forgotten. Other documents leave a mark that keeps them out of it.
    """
    inputs, sources = _find(db, places)
    if inputs and not where:
        _note_shared_rows(db, _hand_over(db, db.given({"input_id": inputs})))
    named = db.step(
        "corpus/named_documents", input_ids=inputs, sources=[*sources, *sources.values()]
    )
    found = {source for _, source, _ in db.fetch(named).rows} if sources else set()
    if unknown := [place for place, whole in sources.items() if found.isdisjoint((place, whole))]:
        log.warning(f"No document comes from {listing([*map(repr, unknown)])}; see `documents`")
    chosen = named
    if where:
        chosen = db.keep([metadata.matching(db, where)])
        chosen = db.step("corpus/in_both", one=chosen, other=named) if places else chosen
    count = db.count(chosen)
    if where and not count:
        log.warning(f"No document{' from there' * bool(places)} matches --where {where!r}")
    if kept := [path for (path,) in db.rows("corpus/surviving_copies", chosen=chosen).rows]:
        log.warning(f"The same content stays in the corpus under {listing(kept)}")
    marked = chosen if where else db.step("corpus/single_documents", named=named)
    if db.count(db.query("corpus/keyless_documents", chosen=marked)):
        from pysem.corpus.identity import recover_keys  # which loads the readers

        recover_keys(db, marked)
    db.insert("_removed", db.query("corpus/removal_marks", chosen=marked))
    delete_documents(db, chosen)
    if not where:
        delete_inputs(db, inputs)
        _forget_skipped_files(db, places)
    return count


def delete_documents(db: Database, documents: Relation) -> None:
    """Their text stays until `changing` has taken it out of the counts."""
    db.delete(("_metadata", "_documents"), "document_id", documents)


def delete_inputs(db: Database, input_ids: list[int]) -> None:
    if input_ids:
        inputs = db.given({"input_id": input_ids})
        _hand_over(db, inputs)
        db.insert("_removed", db.step("corpus/shared_marks", leaving=inputs))
        delete_documents(db, db.step("corpus/documents_of", chosen=inputs))
        db.delete(("_inputs", "_id_rows", "_removed", "_skipped"), "input_id", inputs)


def _hand_over(db: Database, leaving: Relation) -> Relation:
    """A row with an id passes to an input that has it too. Returns all whose ids are shared."""
    shared = db.step("corpus/shared_rows", leaving=leaving)
    same = db.query("corpus/same_rows", shared=shared)
    db.update("_documents", "document_id", ["input_id", "number", "source"], same)
    return shared


def _note_shared_rows(db: Database, shared: Relation) -> None:
    paths = db.rows("corpus/shared_paths", shared=shared).rows
    if same := [path for path, is_same in paths if is_same]:
        log.warning(f"Some rows stay in the corpus, since they are also in {listing(same)}")
    if earlier := [path for path, is_same in paths if not is_same]:
        log.warning(
            f"Some rows had replaced those of {listing(earlier)}; add that to have them back"
        )


def _find(db: Database, places: list[str]) -> tuple[list[int], dict[str, str]]:
    """The inputs at or below the places; and the other places, which may name rows, made whole."""
    by_path: dict[str, list[int]] = defaultdict(list)
    by_real_path: dict[str, list[int]] = defaultdict(list)
    stored = db.select("select input_id, path, real_path from _inputs").rows if places else []
    for input_id, path, real_path in stored:
        for index, own in ((by_path, path), (by_real_path, real_path)):
            for place in (own, *disk.ancestors(own)):
                index[place].append(input_id)
    inputs: list[int] = []
    others = {place: place for place in places if not place.strip()}  # "" is not this folder
    for place in filter(str.strip, places):
        whole = disk.absolute(place)
        # A place as it is typed may be `stdin`, or the name of rows from Python.
        if found := by_path.get(whole) or by_path.get(place) or by_real_path.get(disk.real(whole)):
            inputs += found
        else:
            others[place] = whole
    return inputs, others


def _forget_skipped_files(db: Database, places: list[str]) -> None:
    wholes = set(map(disk.absolute, filter(str.strip, places)))
    for (source,) in db.select("select source from _skipped where input_id is null").rows:
        if not wholes.isdisjoint((source, *disk.ancestors(source))):
            db.execute("delete from _skipped where input_id is null and source = ?", source)
