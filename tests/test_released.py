"""The two promises: released files open whole, and programs from the released manual still run."""

import json
import lzma
import os
import signal
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest
from pytest import approx

import pysem
from pysem import PysemError
from pysem.relations import LINKS
from pysem.resources import SQL
from pysem.store.database import PRIVATE
from pysem.store.migrations import FORMAT_VERSION
from tests.helpers import SIGNALLING, cli, full_disk, rows, story, triples_of

RELEASED = Path(__file__).with_name("released")
INTERFACE = json.loads((RELEASED / "interface.json").read_text())
LINK_KINDS = tuple(link.name.partition("_")[0] for link in LINKS)
MACROS = ("sense_trace", "class_trace", "chi_square_tables", "chi_square_tests")


@pytest.fixture
def old(tmp_path):
    """A file that the released code wrote: see released/write_format_1.py."""
    path = tmp_path / "old.duckdb"
    path.write_bytes(lzma.decompress((RELEASED / "format_1.duckdb.xz").read_bytes()))
    return pysem.open(path)


def contents(corpus):
    """Every released column of every released relation, through plain DuckDB."""
    queries = {
        view: f"select {', '.join(c for c in columns if c != 'settings')} from {view}"
        for view, columns in INTERFACE["views"].items()
    }
    del queries["keywords"]  # it is counted in another way now, from rows that are compared here
    for view in ("sketches", "collocation_lines"):
        queries[view] += f" where split_part(relation, '_', 1) not in {LINK_KINDS}"
    for model in ("clark_weir", "refound", "informed"):
        queries |= {f"{m} {model}": f"from {m}('{model}', 'obj', 'drink')" for m in MACROS}
    queries |= {"mine": "from mine", "my_words": "from my_words"}
    with duckdb.connect(corpus.path, read_only=True) as db:
        found = {name: db.sql(query).fetchall() for name, query in queries.items()}

    def exact(row):
        return str([cell for cell in row if not isinstance(cell, float)])

    return {name: sorted(own, key=exact) for name, own in found.items()}


def assert_same(before, after):
    for name, own in before.items():
        assert len(after[name]) == len(own), name
        for was, now in zip(own, after[name], strict=True):
            near = [approx(c, rel=1e-5, abs=1e-5) if isinstance(c, float) else c for c in was]
            assert now == was or list(now) == near, name


def rewrite(corpus, *statements):
    with duckdb.connect(corpus.path) as db:
        for statement in statements:
            db.execute(statement)


def test_a_look_up_upgrades_the_file_and_everything_is_kept(old, tmp_path):
    before = contents(old)
    assert all(before[name] for name in INTERFACE["views"].keys() - {"keywords"})
    assert rows(old, "from keywords")
    assert old.similar("bread", model="theirs")["neighbour"][0] == "cheese"
    assert_same(before, contents(old))
    assert not old.check()["faults"].any()
    assert len(rows(old, f"from {PRIVATE}._vectors")) == 3
    old.export("solr", tmp_path / "rules.txt", accepted_only=True)
    assert (tmp_path / "rules.txt").read_text() == (RELEASED / "format_1_accepted.txt").read_text()


def test_an_upgraded_file_has_the_tables_and_the_settings_of_a_new_one(old, built):
    old.info()
    columns = """select schema_name, table_name, column_name, data_type from duckdb_columns()
        where not internal and table_name not in ('mine', 'my_words', 'document_details')
        order by 1, 2, column_index"""
    assert rows(old, columns) == rows(built, columns)
    query = f"""select model, settings, standing, is_partial, tested_split, scoring
        from {PRIVATE}._models where model = preset and model <> 'blended' order by model"""
    upgraded, new = (  # version 1.0 had no adverbs among its parts of speech
        [(a, json.loads(b) | {"pos": None}, *c) for a, b, *c in rows(file, query)]
        for file in (old, built)
    )
    assert upgraded == new


@pytest.mark.parametrize(
    "line",
    [
        *("similar bread", "prefers eat", "prefers eat --trace", "sketch bread", "lines bread"),
        *("diff bread wine", "senses port", "terms", "keywords --where id=1", "evaluate"),
        *("compare bread combined early", "check", "sql from(words)", "report -o r.html"),
        *("export snapshot -o s.duckdb", "export candidates -o c.csv", "build preferences"),
        *("remove --model early", "remove --where year=1850", "run"),
    ],
)
def test_every_command_works_on_an_old_file(old, tmp_path, line):
    words = [word.replace("from(words)", "from words") for word in line.split()]
    done = cli(*words, "--db", old.path, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert rows(old, f"select format_version from {PRIVATE}._file") == [(FORMAT_VERSION,)]


def test_an_old_model_is_rebuilt_as_it_was_built(old):
    before = contents(old)
    old.remove(model="theirs")
    rewrite(old, f"update {PRIVATE}._models set is_current = false")
    old.run()
    after, improved = contents(old), ("theirs", "informed", "blended", "combined", "early")
    for name in ("neighbours", "sense_counts", "tops", "contexts"):
        was, now = (
            {name: [row for row in own[name] if row[0] not in improved]} for own in (before, after)
        )
        assert_same(was, now)


def test_run_gives_an_old_informed_model_its_senses(old, caplog):
    with pytest.raises(PysemError, match="run `pysem run`"):
        old.lines("port", sense="entity.n.01")
    assert "has the senses of version 1.0" in caplog.text
    old.run()
    assert len(old.lines("bread", sense="entity.n.01"))


def moved_to(old, folder):
    """Make the old file's paths lead into a folder of the test's."""
    rewrite(
        old,
        f"update _paths set path = replace(path, '/tmp/format-1', '{folder}')",
        f"update _documents set source = replace(source, '/tmp/format-1', '{folder}')",
        f"update _skipped set source = replace(source, '/tmp/format-1', '{folder}')",
    )


def test_an_old_files_sources_are_known_and_keep_their_options(old, write, tmp_path):
    moved_to(old, tmp_path)
    late, copy = write("text/late.txt", story(2, 150)), write("text/late copy.txt", story(2, 150))
    before = triples_of(old)
    assert old.add(late)["unchanged_files"][0] == 1
    with pytest.raises(PysemError, match="source of the corpus"):
        old.export("solr", late)
    old.remove(copy)  # the documents were named after this one of the two
    assert triples_of(old) == before
    assert (str(late),) in rows(old, "select source from documents")
    assert not old.check()["faults"].any()
    with pytest.raises(PysemError, match="give --lemmas once more"):
        old.add(write("text/rows.csv", "text\nGeese fly.\n"))


def test_no_output_replaces_the_tables_that_the_old_version_was_given(old, write):
    years = write("years.csv", "file,year\nearly.txt,1850\nlate.txt,1990\n")
    for table in (years, write("lemmas.csv", "form,lemma\ngeese,gander\n")):
        with pytest.raises(PysemError, match="has read"):
            old.export("triples", table)
    old.export("triples", write("other.csv", "file,year\nearly.txt,1\n"))


def test_a_removed_row_of_an_old_file_stays_out(old, write, tmp_path, caplog):
    moved_to(old, tmp_path)
    table = "id,text\n1,Geese drink wine.\n2,Geese drink wine.\n3,a,b\n4,Men eat bread.\n"
    path, lemmas = write("text/rows.csv", table), write("l.csv", "form,lemma\na,b\n")
    old.remove(where="id = 4")
    write("text/rows.csv", table + "5,Cows eat grass.\n")
    old.remove(where="id = 2")
    assert "remove it again" in caplog.text
    for options in ({}, {"id_column": "id"}):
        old.add(path, lemmas=lemmas, skip_bad=True, **options)
        ids = rows(old, "select id from document_details where id is not null order by id")
        assert ids == [(1,), (2,), (5,)]


def test_an_upgraded_snapshot_can_still_be_replaced(old, built):
    with duckdb.connect(old.path) as db:
        fingerprint = db.execute(
            (SQL / "steps/exports/fingerprint.sql").read_text(), {"database": "old"}
        )
        db.execute("update _file set snapshot_size = ?", fingerprint.fetchone())
    old.info()
    built.export("snapshot", old.path)


def test_a_move_that_the_old_version_saw_is_completed(old, write, tmp_path):
    moved_to(old, tmp_path)
    late, before = write("text/late.txt", story(2, 150)), triples_of(old)
    old.remove(tmp_path / "text/late copy.txt")
    assert triples_of(old) == before
    assert (str(late),) in rows(old, "select source from documents")


def test_words_that_the_old_version_removed_leave_its_models(old):
    rewrite(
        old,
        """delete from _tokens where sentence_id in
        (select sentence_id from _tokens join _forms using (form_id) where lower(form) = 'zorp')""",
        "delete from _words where lower(word) = 'zorp'",
        "delete from _forms where lower(form) = 'zorp'",
        "update _file set corpus_version = corpus_version + 1",
    )
    assert ("zorp",) in rows(old, "select word from vocabulary")
    old.info()
    assert ("zorp",) not in rows(old, "select word from vocabulary")


def test_reparse_needs_no_files_and_keeps_documents_and_sentences(old, write):
    query = "select source, text from sentences join documents using (document_id) order by all"
    sentences, triples = rows(old, query), triples_of(old)
    with pytest.raises(PysemError, match="give --lemmas once more"):
        old.reparse()
    old.reparse(lemmas=write("lemmas.csv", "form,lemma\ngeese,gander\nzorp,blick\n"))
    assert rows(old, query) == sentences
    assert {(t[0].lower(), *t[1:]) for t in triples_of(old)} == {
        (t[0].lower().replace("zorp", "blick"), *t[1:]) for t in triples
    }
    assert rows(old, "select distinct is_current from models") == [(False,)]
    assert not old.check()["faults"].any()


@pytest.mark.parametrize("moment", ["statement 12", "update _file set views_digest"])
def test_a_killed_upgrade_leaves_the_old_file(old, moment):
    before = contents(old)
    words = [sys.executable, "-c", SIGNALLING, str(int(signal.SIGKILL)), moment, "info"]
    environment = dict(os.environ, PYSEM_DEBUG="1")
    done = subprocess.run([*words, "--db", old.path], env=environment, capture_output=True)
    assert done.returncode == -signal.SIGKILL
    assert rows(old, "select format_version from main._file") == [(1,)]
    old.info()
    assert_same(before, contents(old))


def test_an_upgrade_on_a_full_disk_says_what_to_do_and_loses_nothing(old):
    before = contents(old)
    done = cli("similar", "bread", "--db", old.path, preexec_fn=full_disk(100_000))
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "copy it to a writable place" in done.stderr
    assert_same(before, contents(old))
    old.info()
    assert_same(before, contents(old))


def test_a_locked_old_file_says_what_to_do(old):
    with duckdb.connect(old.path, read_only=True):
        done = cli("similar", "bread", "--db", old.path)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "must be upgraded once, but it is locked" in done.stderr


def test_views_are_made_anew_when_they_differ(copy):
    rewrite(
        copy,
        "create or replace view terms as select 'frozen' as term, 1 as freq, 1 as score",
        f"update {PRIVATE}._file set views_digest = 'older'",
    )
    assert "interest rate" in list(copy.terms()["term"])


def test_a_users_table_is_not_replaced_by_a_new_view_of_its_name(old):
    rewrite(old, "create table relations as select 7 as n")
    assert len(old.sketch("bread"))
    assert rows(old, "from relations") == [(7,)]


def test_every_released_command_option_method_and_column_is_still_there(built):
    from tests.released.write_interface import interface

    now = interface(built.path)
    for part in ("commands", "methods", "views"):
        for name, released in INTERFACE[part].items():
            kept = [item for item in now[part][name] if item in released]
            assert kept == released, name


def test_the_released_manuals_programs_run(sample, tmp_path, monkeypatch):
    for query in INTERFACE["sql"]:
        assert rows(sample, query), query
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(INTERFACE["python"], names)
    assert names["neighbours"]["neighbour"][0] == "cheese"
