"""What is stored is never lost, and never counted twice."""

import gzip
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import time
from unittest.mock import Mock

import duckdb
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysem import PysemError, workers
from pysem.compute import Compute
from pysem.store import session
from pysem.store.arrow import Releasable, array
from pysem.store.database import PRIVATE
from pysem.store.migrations import FORMAT_VERSION
from tests.helpers import SIGNALLING, cli, command, full_disk, rows, story, triples_of

# The digest of the tables. A change to them needs a migration, and after a release a new format.
SCHEMAS = {2: "573ece512b4741e1"}


def dump(corpus):
    views = (
        "documents",
        "document_metadata",
        "sentences",
        "tokens",
        "triples",
        "vocabulary",
        "neighbours",
        "preferences",
    )
    return [rows(corpus, f"select count(*), bit_xor(hash({view})) from {view}") for view in views]


def test_the_schema_changes_only_with_the_format_version(built):
    query = """select table_name, column_name, data_type from duckdb_columns()
        where not internal and table_name in (select table_name from duckdb_tables())
        order by table_name, column_index"""
    assert (
        hashlib.sha256(repr(rows(built, query)).encode()).hexdigest()[:16]
        == SCHEMAS[FORMAT_VERSION]
    )


def test_a_newer_format_is_refused(copy):
    with duckdb.connect(copy.path) as db:
        db.execute(f"update {PRIVATE}._file set format_version = format_version + 1")
    with pytest.raises(PysemError, match="upgrade pysem"):
        copy.info()


def test_adding_again_changes_nothing_even_moved_or_through_stdin(corpus, write, tmp_path):
    corpus.run(write("here/a.txt", story(1)).parent, "syntactic")
    before = dump(corpus)
    corpus.add(tmp_path / "here")
    assert cli("add", "-", "--db", corpus.path, input=story(1)).returncode == 0
    assert dump(corpus) == before
    corpus.add(shutil.move(tmp_path / "here", tmp_path / "there"))
    assert dump(corpus)[1:] == before[1:]
    assert rows(corpus, "select source from documents") == [(f"{tmp_path}/there/a.txt",)]
    assert rows(corpus, "select is_current from models") == [(True,)]


def test_a_changed_file_replaces_its_documents_even_after_a_move(corpus, write, tmp_path):
    corpus.add(
        write("here/a.txt", "Dogs chase cats."), metadata=write("m.csv", "file,year\na,1999\n")
    )
    corpus.add(shutil.move(tmp_path / "here", tmp_path / "there"))
    corpus.add(write("there/a.txt", "Birds eat seeds."))
    assert {triple[0] for triple in triples_of(corpus)} == {"bird", "seed"}
    assert rows(corpus, "select value from document_metadata") == [("1999",)]
    assert not corpus.check()["faults"].any()


def test_content_stays_while_another_file_has_it(corpus, write):
    corpus.add([write("a.txt", "Dogs chase cats."), write("b.txt", "Dogs chase cats.")])
    corpus.add(write("a.txt", "Birds eat seeds."))
    assert {(noun, freq) for noun, _, _, freq in triples_of(corpus)} == {
        ("dog", 1),
        ("cat", 1),
        ("bird", 1),
        ("seed", 1),
    }


def test_a_then_b_equals_both_and_removing_b_leaves_a(new, write):
    one, two = write("a.txt", story(1)), write("b.txt", story(2))
    apart, together, alone = new(), new(), new()
    apart.add(one)
    apart.run(two)
    together.run([one, two])
    assert dump(apart)[:-1] == dump(together)[:-1]
    together.remove(two)
    alone.add(one)
    assert dump(together)[:5] == dump(alone)[:5]
    together.remove(model="window")
    assert not together.check()["faults"].any()
    together.add(two)
    assert triples_of(together) == triples_of(apart)


def test_dedupe_counts_a_sentence_once_while_any_copy_remains(corpus, write):
    one = write("a.txt", "Dogs chase cats. Dogs chase cats.")
    corpus.add(one, dedupe=True)
    corpus.add(write("b.txt", "Dogs  chase\ncats. Birds sing."), dedupe=True)
    assert ("cat", "obj", "chase", 1) in triples_of(corpus)
    assert len(corpus.lines("cat")) == 1
    corpus.remove(one)
    assert ("cat", "obj", "chase", 1) in triples_of(corpus)


def test_users_tables_survive_even_when_named_like_scratch_tables(copy, write):
    names = ["split", "counts", "doomed", "candidates", "pairs", "mine"]
    with duckdb.connect(copy.path) as db:
        for name in names:
            db.execute(f"create table {name} as select 7 as n")
        db.execute("create view my_view as select count(*) from triples")
    copy.run(write("more.txt", story(5)))
    copy.remove(where="year = 1850")
    copy.remove(model="combined")
    assert [rows(copy, f"from {name}") for name in names] == [[(7,)]] * len(names)
    assert rows(copy, "from my_view")[0][0] > 0


@pytest.mark.parametrize(
    ("damage", "invariant"),
    [
        ("delete from _sentences where sentence_id = 3", "_tokens.sentence_id resolves"),
        ("update _triples set freq = freq + 1", "triples equal occurrences"),
        ("update _tops set factor = factor / 2", "senses share out"),
    ],
)
def test_check_finds_damage(copy, damage, invariant):
    with duckdb.connect(copy.path) as db:
        db.execute(f"use {PRIVATE}; {damage}")
    done = cli("check", "--db", copy.path)
    assert done.returncode == 1
    assert invariant in done.stdout


def test_rebuilding_does_not_keep_growing_the_file(copy):
    sizes = []
    for _ in range(8):
        copy.build_thesaurus()
        sizes.append(copy.path.stat().st_size)
    assert max(sizes[4:]) <= 1.05 * max(sizes[:4])


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
@pytest.mark.parametrize(
    ("words", "moment"),
    [
        (["add"], "corpus/numbered_forms"),
        (["add"], "counting/counted_words"),
        (["build", "thesaurus", "--min-freq", "2"], "thesaurus/term_places"),
        (
            ["build", "preferences", "--preset", "clark_weir", "--iterations", "200"],
            "preferences/reestimate",
        ),
    ],
)
def test_an_interrupted_command_leaves_the_last_good_state(copy, write, words, moment, how):
    if words == ["add"]:
        words = ["add", write("big.txt", story(3, 60_000))]
    before = dump(copy)
    with subprocess.Popen(
        [sys.executable, "-c", SIGNALLING, str(int(how)), moment, *words, "--db", copy.path],
        stderr=subprocess.PIPE,
        text=True,
        env=dict(os.environ, PYSEM_DEBUG="1"),
        start_new_session=True,
    ) as process:
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == (130 if how == signal.SIGINT else -how)
    with pytest.raises(ProcessLookupError):  # no worker is left in its group
        os.killpg(process.pid, 0)
    assert dump(copy) == before
    assert not copy.check()["faults"].any()


@pytest.fixture
def ctrl_c():
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: signal.raise_signal(signal.SIGINT)
    assert signal.signal(signal.SIGINT, inherited) is signal.default_int_handler


def test_ctrl_c_while_duckdb_calls_python_is_still_ctrl_c(copy, monkeypatch, ctrl_c):
    stream, before = Releasable.__arrow_c_stream__, dump(copy)

    def interrupted(self, requested_schema=None):
        ctrl_c()
        return stream(self, requested_schema)

    monkeypatch.setattr(Releasable, "__arrow_c_stream__", interrupted)
    with pytest.raises(KeyboardInterrupt):
        copy.add(texts=["Dogs chase cats."])
    assert dump(copy) == before


def test_ctrl_c_asks_duckdb_to_stop(ctrl_c):
    connection = Mock(execute=lambda *_: ctrl_c())
    with pytest.raises(KeyboardInterrupt):
        session.Session(connection).execute("select 1")
    assert connection.interrupt.call_count == 1


def test_a_long_task_gives_up_when_its_pool_ends():
    def task(item, _):
        while item and not workers.is_abandoned():
            time.sleep(0.001)
        return workers.is_abandoned()

    with workers.pool(task, None, Compute(2)) as pool:
        assert next(pool.map([False, True])) is False
    assert not workers.is_abandoned()


def test_spacy_workers_end_with_a_killed_command(corpus, write):
    pytest.importorskip("en_core_web_sm")
    words = (
        "add",
        write("a.txt", story(1, 40_000)),
        "--parser",
        "spacy",
        "--threads",
        2,
        "--db",
        corpus.path,
    )
    with psutil.Popen(command(*words)) as process:
        while len(children := process.children(recursive=True)) < 3:
            assert process.poll() is None
            time.sleep(0.1)
        process.kill()
    _, alive = psutil.wait_procs(children, timeout=10)
    assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []


@pytest.mark.parametrize("room", [100_000, 1_500_000])
def test_a_full_disk_leaves_a_good_state(copy, write, room):
    path, before = write("big.txt", story(3, 150_000)), dump(copy)
    done = cli(
        "add", path, "--db", copy.path, preexec_fn=full_disk(copy.path.stat().st_size + room)
    )
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
    assert dump(copy) == before
    assert not copy.check()["faults"].any()
    copy.add(texts=["There is room again."])


def test_no_spelling_outlives_its_text(corpus, write):
    def spellings():
        query = f"select lower(form) from {PRIVATE}._forms"
        query += f" union select lower(word) from {PRIVATE}._words"
        return {word for (word,) in rows(corpus, query)}

    secret = write("a.txt", "Write to kim@example.org about zebras.")
    corpus.add([secret, write("b.txt", "Dogs chase cats.")])
    corpus.add(write("c.txt", "Yaks graze. Men drink tea."), mentioning="beverage.n.01")
    corpus.remove(secret)
    assert spellings() == set("dogs dog chase cats cat men man drink tea .".split())
    corpus.add(texts=["The zebras chased the dogs."])
    assert {("zebra", "subj", "chase", 1), ("dog", "subj", "chase", 1)} <= triples_of(corpus)
    assert not corpus.check()["faults"].any()


def test_a_damaged_file_that_is_skipped_replaces_nothing(corpus, write):
    packed = gzip.compress(b"Dogs chase cats.")
    corpus.add(write("a.txt.gz", packed))
    corpus.add(write("a.txt.gz", packed[:-6]), skip_bad=True)
    assert ("cat", "obj", "chase", 1) in triples_of(corpus)
    with pytest.raises(PysemError, match="cut short"):
        corpus.add(write("a.txt.gz", packed[:-6]))
    corpus.add(write("a.txt.gz", packed))
    assert rows(corpus, "from skipped_records") == []
    assert ("cat", "obj", "chase", 1) in triples_of(corpus)


def test_removing_a_path_takes_only_that_files_documents(corpus, write, monkeypatch, tmp_path):
    corpus.add(write("p/a.txt", "Dogs chase cats."))
    old = write("p/old.txt", "Dogs chase cats.")
    corpus.add(write("p/a.txt", "Birds eat seeds.").parent)
    corpus.remove(tmp_path / "p/a.txt")
    assert rows(corpus, "select source from documents") == [(str(old),)]
    monkeypatch.chdir(tmp_path)
    corpus.remove([""])
    assert len(rows(corpus, "from documents")) == 1


def test_a_namesake_in_another_folder_replaces_nothing(corpus, write, tmp_path):
    corpus.add([write("m/a.txt", "Dogs chase cats."), write("m/b.txt", "Men drink tea.")])
    shutil.move(tmp_path / "m", tmp_path / "n")
    done = cli("add", write("n/a.txt", "Birds eat seeds.").parent, "--db", corpus.path)
    assert f"{tmp_path}/m/a.txt has gone" in done.stderr
    assert len(triples_of(corpus)) == 6
    corpus.remove([tmp_path / "m/a.txt", tmp_path / "n/b.txt"])
    assert {triple[0] for triple in triples_of(corpus)} == {"bird", "seed"}


def test_a_named_format_carries_over_and_corrections_are_recorded_truly(corpus, write):
    table = write("a.txt", "text,document_id\nGeese eat bread.,77\nDogs bark.,1\n")
    lemmas = write("l.csv", "form,lemma\ngeese,gander\n")
    corpus.add(table, input_format="csv", lemmas=lemmas)
    assert corpus.add(table)["unchanged_files"][0] == 1
    corpus.add(write("a.txt", table.read_text().replace("bread", "corn")))
    corpus.add(table, lemmas=lemmas)
    corpus.remove(where="document_id = 1")  # the user's column, not pysem's
    assert {triple[0] for triple in triples_of(corpus)} == {"gander", "corn"}


@given(st.lists(st.text()))
def test_text_columns_reach_duckdb_as_they_are(texts):
    assert array(texts).to_pylist() == texts
