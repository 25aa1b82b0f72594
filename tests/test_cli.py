import csv
import io
import json
import os
import subprocess
import sys

import duckdb
import pytest

from tests.helpers import cli, story


def test_run_shows_progress_hit_rates_and_commands_that_work(write, tmp_path):
    done = cli("run", write("a.txt", story(1)), cwd=tmp_path)
    assert "combined: " in done.stderr
    assert "roget" in done.stdout
    for line in done.stderr.split("Try:\n")[1].splitlines():
        line = line.replace("serve", "serve --help")  # or it would run until it is stopped
        assert cli(*line.split()[1:], cwd=tmp_path).returncode == 0, line


def test_formats_agree_and_the_file_may_come_from_the_environment(built):
    environment = dict(os.environ, PYSEM_DB=str(built.path))
    as_json, as_csv, table = (
        cli("similar", "bread", "--format", f, env=environment).stdout
        for f in ("json", "csv", "table")
    )
    neighbours = [row["neighbour"] for row in json.loads(as_json)]
    assert neighbours == [row["neighbour"] for row in csv.DictReader(io.StringIO(as_csv))]
    assert (
        table.splitlines()[2].split()[1] == neighbours[0] == built.similar("bread")["neighbour"][0]
    )


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("prefers eat --trace", "iteration"),
        ("sketch bread", "object of"),
        ("diff bread wine", "object of"),
        ("lines bread --with eat", "early.txt"),
        ("senses school", "school.n.02"),
        ("terms", "interest rate"),
        ("keywords --where year<1900", "crown"),
        ("compare bread combined window", "both"),
        ("evaluate", "1-20"),
        ("info", "model informed"),
    ],
)
def test_commands_print_their_answers(built, line, expected):
    assert expected in cli(*line.split(), "--db", built.path).stdout


def test_score_adds_a_column_to_the_rows_as_they_came(built):
    done = cli(
        "score",
        "-",
        "--format",
        "csv",
        "--db",
        built.path,
        input="Noun;relation;verb;note\nBread;dobj;eat;=1+1\n",
    )
    header, row = csv.reader(io.StringIO(done.stdout))
    assert (header[-1], row[:-1]) == ("score", ["Bread", "dobj", "eat", "'=1+1"])


def test_text_cannot_drive_the_terminal(built):
    assert "\x1b" not in cli("sql", "select chr(27) || '[2J'", "--db", built.path).stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["add", "nothing.txt"], "no such file"),
        (["add", "empty.txt"], "empty"),
        (["similar", "zorp"], "unseen"),
        (["similar", "bread", "--model", "zorp"], "the file has combined, blended"),
        (["prefers", "eat", "--relation", "prep_under"], "it has obj"),
        (["build", "thesaurus", "--preset", "syntactic", "--window", "3"], "does not apply"),
        (["build", "thesaurus", "--min-freq", "99999"], "lower --min-freq"),
        (["evaluate", "--ranks", "600-1"], "--ranks"),
        (["sql", "select zorp"], "zorp"),
        (["sql", "copy triples to 'x.csv'"], "read-only"),
        (["add", "empty.txt", "--memory-limit", "much"], "--memory-limit"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_nothing(copy, write, tmp_path, words, message):
    write("empty.txt", " \n")
    before = copy.info()[1:]
    done = cli(*words, "--db", copy.path, cwd=tmp_path)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert message in done.stderr
    assert copy.info()[1:].equals(before)


def test_missing_foreign_and_locked_databases(copy, write, tmp_path):
    text, foreign = write("a.txt", "Dogs bark."), tmp_path / "foreign.duckdb"
    with duckdb.connect(foreign) as db:
        db.execute("create table mine as select 1")
    assert "there is no database" in cli("info", "--db", tmp_path / "none.duckdb").stderr
    for path in (text, foreign):
        before = path.read_bytes()
        assert "pysem" in cli("add", text, "--db", path).stderr
        assert path.read_bytes() == before
    with duckdb.connect(copy.path, read_only=True):
        assert cli("info", "--db", copy.path).returncode == 0
        done = cli("add", text, "--db", copy.path)
    assert (done.returncode, "is locked by another program (PID" in done.stderr) == (1, True)


def test_lookups_load_no_heavy_library(built):
    script = f"""import sys; from pysem.cli import app
for line in ("similar breads", "prefers eat", "sketch bread", "diff bread wine", "lines bread"):
    app([*line.split(), "--db", {str(built.path)!r}], standalone_mode=False)
assert not {{"numpy", "pandas", "pyarrow", "numba", "rich"}} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_a_script_needs_no_main_guard(write, tmp_path):
    script = write(
        "s.py", "import pysem\nprint(pysem.open('s.duckdb').add(texts=['Dogs bark.'])['tokens'][0])"
    )
    assert subprocess.check_output([sys.executable, script], cwd=tmp_path, text=True) == "3\n"
