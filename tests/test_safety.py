"""No output replaces an input, no lock is dropped, and removed words are gone from the models."""

import os
import pty
import stat
import subprocess
import sys
from pathlib import Path

import duckdb
import pandas as pd
import pytest

import pysem
from pysem import PysemError
from pysem.store.database import PRIVATE
from tests.helpers import cli, command, full_disk, rows, story, write_wordnet

CASES = Path(__file__).with_name("cases")


def is_locked(path, write):
    return "locked" in cli("add", write("new.txt", "Dogs bark."), "--db", path).stderr


@pytest.mark.parametrize("read_only", [False, True])
def test_no_call_drops_the_lock_that_the_callers_own_connection_holds(
    copy, write, tmp_path, read_only
):
    (tmp_path / "in").mkdir()
    os.link(copy.path, link := tmp_path / "in/link.txt")
    calls = [
        copy.info,
        lambda: copy.add(link),
        lambda: copy.add(link.parent),
        lambda: copy.score(link),
        lambda: copy.similar("bread", among=link),
        lambda: copy.export("solr", link),
        lambda: copy.export("solr", tmp_path / "rules.txt", words=link),
        lambda: copy.export("snapshot", tmp_path / "snapshot.duckdb"),
        lambda: copy.keywords(against=copy.path),
    ]
    with duckdb.connect(copy.path, read_only=read_only):
        for call in calls:
            try:
                call()
            except PysemError as error:
                assert any(cause in str(error) for cause in ("locked", "itself", "no file to"))
        assert is_locked(copy.path, write)


def test_another_database_that_is_an_exports_target_stays_locked(copy, built, write):
    with duckdb.connect(copy.path):
        with pytest.raises(PysemError, match="is a database"):
            built.export("solr", copy.path)
        assert is_locked(copy.path, write)


def test_no_output_replaces_a_file_that_was_read(copy, write):
    archive = write("a.tar", (CASES / "whole.tar").read_bytes())
    tables = [write("m.csv", "file,year\na.txt,1\n"), write("l.csv", "form,lemma\na,b\n")]
    copy.add(archive, metadata=tables[0], lemmas=tables[1])
    copy.remove(archive)
    copy.import_model(vectors := write("v.txt", "bread 1 0\ncheese 1 1\n"), "theirs")
    copy.evaluate_gold(gold := write("g.csv", "word,topic\nbread,1\n"))
    words = write("words.txt", "bread\n")
    for path in (archive, *tables, vectors, gold, words):
        with pytest.raises(PysemError, match="has read"):
            copy.export("solr", path, words=words)
    with pytest.raises(PysemError, match="has read"):
        copy.report(archive)


@pytest.mark.parametrize(
    "sheet",
    [
        "word,other,decision\ncar,truck,accept\n",
        "word,other,decision\ncar,truck\nbus,van,maybe,1,2\n",
        'word,other,decision\n"car,truck,accept\n',
        "word,other,decision\n,truck,accept\n",
        "word;other;decision;decision\ncar;truck;accept;\n",
        "word\tother\tdecision\ncar\ttruck\taccept\n".encode("utf-16"),
    ],
)
def test_no_output_replaces_decisions_that_are_not_stored(built, write, sheet):
    path = write("pairs.csv", sheet)
    for attempt in (built.report, lambda path: built.export("triples", path)):
        with pytest.raises(PysemError, match="pysem review"):
            attempt(path)


def test_no_output_replaces_a_changed_direction(copy, write, tmp_path):
    sheet = "word,other,decision,both_ways\ndog,cat,accept,{}\n"
    copy.review(write("pairs.csv", sheet.format("true")))
    with pytest.raises(PysemError, match="pysem review"):
        copy.export("candidates", write("pairs.csv", sheet.format("false")))
    copy.export("candidates", path := write("pairs.csv", sheet.format("true")), threshold=0)
    pairs = pd.read_csv(path)
    copy.review(pairs[pairs["decision"].isna()][["word", "other"]][:1].assign(decision="reject"))
    for _ in range(2):  # a rejection holds both ways, and the sheet says so
        copy.export("candidates", path, threshold=0)


def test_a_replaced_file_keeps_its_mode(built, write):
    (path := write("rules.txt", "old")).chmod(0o600)
    built.export("solr", path)
    assert (stat.S_IMODE(path.stat().st_mode), path.read_text() != "old") == (0o600, True)


def test_own_outputs_are_passed_over_unless_named(copy, write):
    folder = write("in/a.txt", "Dogs bark.").parent
    copy.add(folder)
    for what, name in [("sentences", "s.csv"), ("triples", "t.parquet"), ("solr", "r.txt")]:
        copy.export(what, folder / name)
    copy.report(folder / "report.html")
    write("in/edited.csv", "word;other;decision;both_ways\r\ncar;truck;accept;TRUE\r\n")
    added = copy.add(folder).iloc[0]
    assert (added["files"], added["other_files"], added["hidden_files"]) == (0, 5, 0)
    assert copy.add(folder / "t.parquet")["imported_triples"][0] > 0
    assert copy.add(write("in/r.txt", "Cats sleep.").parent)["files"][0] == 1


@pytest.fixture(scope="module")
def forgotten(tmp_path_factory):
    """Every model was built with a private file, which was then removed."""
    folder = tmp_path_factory.mktemp("forgotten")
    (folder / "public.txt").write_text(story(1))
    secret = "The farmer ate the zebra. The zebras glimmered amid the zorpish bread. "
    (folder / "private.txt").write_text((secret + "The teacher bought zebra milk. ") * 15)
    corpus = pysem.open(folder / "f.duckdb")
    corpus.run([folder / "public.txt", folder / "private.txt"])
    corpus.build_thesaurus(name="part", where="source like '%private%'", min_freq=1)
    corpus.import_model([{"word": "bread", "neighbour": w} for w in ("zebra", "cake")], "theirs")
    assert "zebra" in list(corpus.similar("bread", limit=0)["neighbour"])
    corpus.remove(folder / "private.txt")
    return corpus


def test_a_lost_word_is_in_no_view_export_report_or_snapshot(forgotten, tmp_path):
    forgotten.export("snapshot", snapshot := tmp_path / "snapshot.duckdb")
    forgotten.report(tmp_path / "report.html")
    forgotten.export("skos", tmp_path / "t.ttl", threshold=0, limit=50)
    written = "".join((tmp_path / name).read_text() for name in ("report.html", "t.ttl"))
    assert "zebra" not in written
    shipped = "concepts senses closure gold_topics gold_definitions plausibility _synsets _senses"
    shipped += " _lexicon _exceptions _antonyms _gold_entries"
    query = """select concat(format('"{}".', table_schema), table_name)
        from information_schema.tables
        where table_name[1] <> '_' and not list_contains(?, table_name)
        or table_type = 'BASE TABLE' and not list_contains(?, table_name)"""
    with duckdb.connect(snapshot, read_only=True) as db:
        relations = [name for (name,) in db.execute(query, [shipped.split()] * 2).fetchall()]
        for name in [*relations, "chi_square_tables('clark_weir', 'obj', 'eat')"]:
            found = f"from {name} as t where regexp_matches(t::varchar, 'zebra|zorp|glimm|_amid')"
            assert db.sql(f"{found} limit 1").fetchall() == [], name
    assert not forgotten.check()["faults"].any()
    assert list(forgotten.similar("bread", model="theirs")["rank"]) == [1]


@pytest.mark.parametrize(
    "line",
    [
        *("similar bread", "diff bread wine", "compare bread combined window", "prefers eat"),
        *("senses school", "sketch eat --classes", "evaluate", "report -o r.html", "sql from+hits"),
        *("export solr -o s.txt", "export neighbours -o n.csv", "export snapshot -o s.duckdb"),
        *("export wordnet_ic -o ic", "similar bread --model part"),
    ],
)
def test_every_use_of_a_model_that_is_behind_says_so(forgotten, tmp_path, line):
    words = [word.replace("+", " ") for word in line.split()]
    done = cli(*words, "--db", forgotten.path, cwd=tmp_path)
    assert (done.returncode, "behind the corpus" in done.stderr) == (0, True), done.stderr


def test_what_uses_no_model_says_nothing_of_them(forgotten, caplog):
    forgotten.sketch("bread"), forgotten.sql("from triples")
    assert "behind" not in caplog.text
    forgotten.score([{"noun": "bread", "relation": "obj", "predicate": "eat"}])
    assert "informed is behind" in caplog.text


@pytest.mark.parametrize("both_ways", [True, False])
def test_accepted_rules_depend_on_the_reviews_alone(copy, tmp_path, both_ways):
    copy.review([{"word": "car", "other": "truck", "decision": "accept", "both_ways": both_ways}])
    expected = "car => car, truck\n" + "truck => truck, car\n" * both_ways
    for options in ({}, {"threshold": 0, "limit": 50}, {"model": "window", "threshold": 9}):
        copy.export("solr", tmp_path / "rules.txt", accepted_only=True, **options)
        assert (tmp_path / "rules.txt").read_text() == expected


@pytest.mark.parametrize("model", ["informed", "clark_weir"])
def test_what_is_not_modelled_has_no_score(built, model):
    asked = [
        "bread obj eat",
        "zorp obj eat",
        "bread iobj eat",
        "bread obj zzzz",
        "bread prep_on eat",
    ]
    table = [dict(zip(["noun", "relation", "predicate"], a.split(), strict=True)) for a in asked]
    scores = built.score(table, model=model)["score"]
    assert (list(scores.isna()), scores[0] > scores[1]) == ([False] * 2 + [True] * 3, True)


def test_tag_counts_come_from_cntlist_where_there_is_no_sense_index(corpus, tmp_path):
    folder = write_wordnet(tmp_path / "wn", {"a": ("thing", ""), "b": ("dog", "a")})
    (folder / "cntlist.rev").write_text("dog%1:03:00:: 1 42\ndog%1:18:00:: 2 7\n")
    corpus.add(texts=["A dog."], wordnet=folder)
    assert dict(rows(corpus, "select noun, tag_count from senses")) == {"dog": 42, "thing": 0}


def test_nothing_is_downloaded(copy, tmp_path):
    stem = "stem('a', 'english')"
    settings = copy.sql("select current_setting('autoinstall_known_extensions') as on")
    assert not settings["on"][0]
    for attempt in (
        lambda: copy.sql(f"select {stem}"),
        lambda: copy.remove(where=f"{stem} = 'a'"),
        lambda: copy.export("words", tmp_path / "w.csv", where=f"{stem} = 'a'"),
    ):
        with pytest.raises(PysemError, match="downloads nothing"):
            attempt()


def test_sql_sees_no_python_variable_and_runs_a_pivot(built):
    with pytest.raises(PysemError, match="does not exist"):
        built.sql("select * from text")
    assert list(built.sql("pivot (select pos from words) on pos")["noun"] > 0) == [True]
    with pytest.raises(PysemError, match="disabled"):
        built.sql("copy (pivot (select pos from words) on pos) to 'x.csv'")


def test_a_database_is_a_file():
    with pytest.raises(PysemError, match="names none"):
        pysem.open(":memory:")


@pytest.mark.parametrize("part", [0.001, 0.5])
def test_zeroed_blocks_get_one_line(copy, part):
    with copy.path.open("r+b") as file:
        file.seek(int(copy.path.stat().st_size * part))
        file.write(bytes(copy.path.stat().st_size // 2))
    for words in (["check"], ["export", "snapshot", "-o", copy.path.with_name("s.duckdb")]):
        done = cli(*words, "--db", copy.path)
        assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
        assert f"{copy.path}: the file is damaged" in done.stderr


@pytest.mark.parametrize("what", ["tokens", "wordnet_ic", "snapshot"])
def test_a_full_disk_names_the_file_that_could_not_be_written(built, tmp_path, what):
    path = tmp_path / "out.csv"
    done = cli("export", what, "-o", path, "--db", built.path, preexec_fn=full_disk(10_000))
    assert done.stderr.startswith(f"Error: cannot write {path}: File too large"), done.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_full_disk_under_stdin_names_the_temporary_folder(copy):
    text = "Dogs bark. " * 10_000
    done = cli("add", "-", "--db", copy.path, input=text, preexec_fn=full_disk(50_000))
    assert "TMPDIR" in done.stderr


def on_a_terminal(*words):
    ours, theirs = pty.openpty()
    environment = dict(os.environ, TERM="xterm", COLUMNS="100")
    with subprocess.Popen(command(*words), stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        shown = b""
        with pytest.raises(OSError):  # how a terminal says that the program has ended
            while True:
                shown += os.read(ours, 4096)
    os.close(ours)
    return shown.decode()


@pytest.mark.skipif(sys.platform != "linux", reason="other terminals end without an error")
@pytest.mark.parametrize("form", ["csv", "json"])
def test_control_characters_reach_no_terminal(built, form):
    query = "select chr(27) || '[2J' || chr(155) || chr(8238) as text"
    shown = on_a_terminal("sql", query, "--format", form, "--db", built.path)
    assert "[2J" in shown and not {"\x1b", "\x9b", "\u202e"} & set(shown)


@pytest.mark.skipif(sys.platform != "linux", reason="other terminals end without an error")
def test_a_terminal_gets_a_bar_with_a_rate(corpus, write):
    shown = on_a_terminal("add", write("a.txt", story(1, 400_000)), "--db", corpus.path)
    assert "add: parsing" in shown and "MB/s" in shown
    assert len(rows(corpus, f"from {PRIVATE}._inputs")) == 1
