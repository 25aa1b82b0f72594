"""Whatever is added, changed, copied, moved and removed, the file equals a fresh build."""

import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import pysem
from tests.helpers import rows

TEXTS = ["Dogs chase cats. Dogs eat meat.", "Birds eat seeds.", "Cats eat meat. Cats chase birds."]
NAMES = st.sampled_from(["a.txt", "b.txt", "c.txt"])
YEARS = st.sampled_from(["1990", "2000"])
QUERIES = [
    "select parse_filename(source), text from sentences join documents using (document_id)",
    """select parse_filename(source), key, value
    from documents left join document_metadata using (document_id)""",
    *("from triples", "from words", "select form, lemma, head, deprel from tokens"),
]


class File(NamedTuple):
    text: str
    year: str | None = None
    is_removed: bool = False


def state(corpus, queries):
    # Rows from Python are named after their table, which a fresh build has in one piece.
    return [
        sorted((str(row[0]).rpartition(":")[2], *map(str, row[1:])) for row in rows(corpus, query))
        for query in queries
    ]


class History(RuleBasedStateMachine):
    """`files` and `table` are what should be there, by the rules of docs/input.md."""

    def __init__(self):
        super().__init__()
        self.home = Path(tempfile.mkdtemp())
        self.folder = self.home / "text"
        self.folder.mkdir()
        self.corpus = pysem.open(self.home / "changed.duckdb")
        self.files, self.table, self.removed_ids = {}, {}, set()

    @initialize(texts=st.lists(st.sampled_from(TEXTS), min_size=2, max_size=2))
    def begin(self, texts):
        self.add_rows({0: (TEXTS[1], "1000")})  # never removed, so that there is always text
        for name, text in zip(["a.txt", "b.txt"], texts, strict=True):
            self.change(name, text, "1990" if name == "a.txt" else None)

    @rule(name=NAMES, text=st.sampled_from(TEXTS), year=st.none() | YEARS)
    def change(self, name, text, year):
        (self.folder / name).write_text(text)
        self.add(name, year, False)

    @rule(
        old=NAMES,
        new=NAMES,
        how=st.sampled_from([shutil.copy, shutil.move]),
        year=st.none() | YEARS,
    )
    def copy_or_move(self, old, new, how, year):
        if (self.folder / old).exists() and old != new:
            how(self.folder / old, self.folder / new)
            self.add(new, year, False)

    @rule(name=NAMES, year=st.none() | YEARS, restore=st.booleans())
    def add(self, name, year, restore):
        if not (path := self.folder / name).exists():
            return
        (self.home / "years.csv").write_text(f"file,year\n{name},{year}\n")
        self.corpus.add(path, metadata=self.home / "years.csv" if year else None, restore=restore)
        text = path.read_text()
        twins = sorted(other for other, file in self.files.items() if file.text == text)
        gone = [other for other in twins if not (self.folder / other).exists()]
        if name in self.files or gone:
            earlier = self.files.pop(name if name in self.files else gone[0])
        else:
            twin = self.files[twins[0]] if twins else File(text)
            earlier = File(text, None, twin.is_removed and year in (None, twin.year))
        self.files[name] = File(text, year or earlier.year, earlier.is_removed and not restore)

    @rule(
        table=st.dictionaries(
            st.integers(1, 3), st.tuples(st.sampled_from(TEXTS), YEARS), min_size=1
        )
    )
    def add_rows(self, table):
        self.corpus.add(frame(table), id_column="id")
        self.table |= {key: row for key, row in table.items() if key not in self.removed_ids}

    @rule(name=NAMES)
    def remove(self, name):
        self.corpus.remove(self.folder / name)
        self.files.pop(name, None)

    @rule(year=YEARS)
    def remove_where(self, year):
        self.corpus.remove(where=f"year = {year}")
        for name, file in self.files.items():
            self.files[name] = file._replace(is_removed=file.is_removed or file.year == year)
        self.removed_ids |= {key for key, row in self.table.items() if row[1] == year}
        self.table = {key: row for key, row in self.table.items() if key not in self.removed_ids}

    @precondition(lambda self: self.table)
    @rule()
    def rebuild(self):
        self.corpus.build_thesaurus("syntactic", min_freq=1)

    @precondition(lambda self: self.table)
    @invariant()
    def each_text_counts_once_and_no_model_has_a_lost_word(self):
        texts = [*{file.text for file in self.files.values() if not file.is_removed}]
        texts += [text for text, _ in self.table.values()]
        query = """select (select list(text order by text) from sentences),
            (select count(*) from vocabulary anti join words using (word))"""
        expected = sorted(f"{part.strip()}." for text in texts for part in text.split(".")[:-1])
        assert rows(self.corpus, query) == [(expected, 0)]

    def teardown(self):
        try:
            if self.table:
                self.compare_with_a_fresh_build()
        finally:
            shutil.rmtree(self.home)

    def compare_with_a_fresh_build(self):
        fresh, folder = pysem.open(self.home / "fresh.duckdb"), self.home / "fresh"
        folder.mkdir()
        fresh.add(frame(self.table), id_column="id")
        if kept := {name: file for name, file in self.files.items() if not file.is_removed}:
            for name, file in kept.items():
                (folder / name).write_text(file.text)
            lines = [f"{name},{file.year or ''}\n" for name, file in kept.items()]
            (self.home / "years.csv").write_text("file,year\n" + "".join(lines))
            fresh.add(folder, metadata=self.home / "years.csv")
        assert state(self.corpus, QUERIES) == state(fresh, QUERIES)
        if not rows(self.corpus, "from models where is_current"):
            self.rebuild()
        fresh.build_thesaurus("syntactic", min_freq=1)
        assert state(self.corpus, ["from neighbours"]) == state(fresh, ["from neighbours"])


def frame(table):
    return pd.DataFrame([(k, *row) for k, row in table.items()], columns=["id", "text", "year"])


TestHistory = History.TestCase
TestHistory.settings = settings(max_examples=12, stateful_step_count=14)
