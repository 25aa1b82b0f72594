"""The whole process keeps to the memory limit, or says at once what limit would do."""

import re
import subprocess
import sys
import tracemalloc
import zipfile
from contextlib import ExitStack

import duckdb
import numpy as np
import pytest

from pysem import compute
from pysem.compute import Compute
from pysem.errors import PysemError
from pysem.file.opening import writing
from pysem.models.thesaurus import search
from pysem.readers.finder import Finder
from pysem.readers.needs import memory_needed
from pysem.store.session import Relation
from tests.helpers import command, rows, story

TABLE = "<table>" + "<tr><td>Dogs eat meat.</td><td>1</td><td>2</td></tr>" * 100_000
_WATCHING = """if True:
    import resource, subprocess, sys
    subprocess.run(sys.argv[1:], check=True)
    print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the peak is read in Linux's unit")


def peak(*words):
    watched = [sys.executable, "-c", _WATCHING, *command(*words)]
    return 1024 * int(subprocess.run(watched, capture_output=True, check=True).stdout)


def need(path):
    with ExitStack() as stack:
        [item] = Finder(stack, None).find([path])
        return memory_needed(item)


@pytest.fixture
def compiled(built):
    """Compiling the kernels, which is done once, takes memory of its own."""


@on_linux
def test_plain_text_keeps_to_the_least_limit_with_many_threads(write, corpus, compiled):
    path = write("long.txt", story(1, 100_000))
    options = ("--memory-limit", "500MB", "--threads", 8, "--db", corpus.path)
    assert peak("add", path, *options) <= 1.2 * 500e6
    assert rows(corpus, "select count(*) from sentences") == [(100_000,)]


@on_linux
def test_a_file_that_needs_more_is_refused_with_a_limit_that_does(write, new, compiled):
    path, corpus = write("table.html", TABLE), new(memory_limit="500MB")
    with pytest.raises(PysemError, match=r"reading .*table.html needs .* not 500MB") as refusal:
        corpus.add([write("first.txt", "Dogs bark."), path])
    assert not corpus.path.exists()
    [least] = re.findall(r"at least (\d+)MB", str(refusal.value))
    assert peak("add", path, "--memory-limit", f"{least}MB", "--db", corpus.path) <= 1.2e6 * int(
        least
    )


def test_run_refuses_a_limit_too_small_for_models_before_it_adds(new):
    corpus = new(memory_limit="600MB")
    with pytest.raises(PysemError, match="a model needs a --memory-limit of at least 900MB"):
        corpus.run(texts=[story(1)])
    assert not corpus.path.exists()


def test_the_search_keeps_to_its_room_when_all_scores_are_tied():
    size = 1500
    matrix = np.arange(size + 1), np.zeros(size, np.int32), np.ones(size, np.float32)
    tied = search.Search(matrix, np.ones(size), Compute(1))
    tied.best(1)  # which loads the kernels
    tracemalloc.start()
    lists = tied.best(50)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert lists.others[-1].tolist() == list(range(50))
    assert most < sum(search.memory_needed(size, size, 50, prunes=False))


def test_a_stream_needs_room_only_for_its_longest_record(write):
    line, cell = "word " * 1_000_000, '"' + 'a ""word""\n' * 500_000 + '"'
    assert need(write("a.txt", line)) == 0
    assert need(write("a.csv", "text\n" + "A short row.\n" * 400_000)) == 0
    assert need(write("c.csv", 'text\nA 5" nail.\n' + "A short row.\n" * 400_000)) == 0
    assert need(write("b.csv", f"text\n{cell}\n")) > 50e6
    assert need(write("a.jsonl", f'{{"text": "{line}"}}')) > 50e6


def test_a_packed_document_needs_room_for_what_it_unpacks_to(write):
    path = write("book.epub", "")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("chapter.html", TABLE)
    assert need(path) >= need(write("chapter.html", TABLE)) > 1000 * path.stat().st_size


def test_without_a_limit_that_of_the_container_holds(corpus, write, monkeypatch):
    monkeypatch.setattr(compute, "_machine", lambda: (16, 700_000_000))
    assert Compute().workers == 2
    with pytest.raises(PysemError, match=r"at least \d00MB, which is more than"):
        corpus.add(write("table.html", TABLE))
    corpus.add(texts=["Dogs bark."])
    with writing(corpus.path) as db:
        assert db.value("select current_setting('memory_limit')") == "250.3 MiB"


def test_a_connection_of_the_callers_keeps_its_settings(copy):
    settings = "select current_setting('threads'), current_setting('memory_limit')"
    with duckdb.connect(copy.path) as own:
        own.execute("set threads = 3; set memory_limit = '1GiB'")
        copy.add(texts=["Dogs bark."])
        assert own.execute(settings).fetchall() == [(3, "1.0 GiB")]


def test_a_temporary_table_frees_its_memory_within_a_transaction(copy):
    used = "select sum(memory_usage_bytes) from duckdb_memory()"
    with writing(copy.path) as db, db.transaction():
        before = db.value(used)
        table = db.keep([Relation("(select range as a, range as b from range(2000000))", "wide")])
        full = db.value(used) - before
        del table
        assert full > 32e6
        assert db.value(used) - before < full / 4
