"""What the server answers, and whom."""

import json
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pytest

from tests.helpers import cli, rows
from tests.serving import serving

DECISION = json.dumps({"word": "car", "other": "van", "decision": "accept", "both_ways": True})
JSON = {"Content_Type": "application/json"}


@pytest.fixture(scope="module")
def server(built):
    with serving(built) as own:
        yield own


def test_its_answers_are_those_of_python(server, built):
    _, found = server.ask("sketch", word="breads", where=[["year", "<", 1900]])
    expected = built.sketch("bread", where="year < 1900")
    assert [(row["collocate"], row["freq"]) for row in found["rows"]] == [
        *zip(expected["collocate"], expected["freq"], strict=True)
    ]
    _, rest = server.ask("lines", word="bread", outside=[["year", "<", 1900]])
    assert rest["totals"]["total"] == built.count("bread", where="year >= 1900")
    assert server.ask("suggest", word="ate")[1]["rows"][0]["word"] == "eat"


@pytest.mark.parametrize(
    "given",
    [
        {"where": "year < 1900"},
        {"where": '"true"'},
        {"where": [["year = 1850 or year", "=", 1]]},
        {"where": [["year", "= 1 or 1 =", 1]]},
        {"where": [["year", "=", "1 or true"]]},
        {"where": [["source", "=", "' or true --"]]},
        {"metadata": "year\" from read_text('x') --"},
        {"sql": "true"},
        {"limit": "-1"},
        {"sort": "1; drop table _tokens"},
    ],
    ids=range(10),
)
def test_nothing_in_a_request_is_taken_as_sql(server, given):
    status, body = server.ask("lines", word="bread", **given)
    assert (status, list(body)) == (400, ["error", "picture"])


def test_only_the_listed_operations_and_files_are_served(server, built):
    for operation in ("sql", "export", "remove", "add", "state"):
        assert server.ask(operation)[0] == 404
    assert server.ask("keywords", where=[["year", "<", 1900]], against=built.path)[0] == 400
    assert server.ask("similar", word="bread", among=built.path)[0] == 400
    assert server.send("GET", "/../report.py").status == 404
    assert "script-src 'self'" in server.send("GET", "/").getheader("Content-Security-Policy")


def test_foreign_hosts_and_other_sites_are_refused(server, built):
    assert server.send("GET", "/api/overview", Host="rebound.example").status == 400
    assert server.send("GET", "/", Host=f"localhost:{server.port}").status == 200
    assert server.send("GET", "/api/overview", Sec_Fetch_Site="cross-site").status == 403
    for headers in ({"Content_Type": "text/plain"}, {**JSON, "Origin": "http://other.example"}):
        assert server.send("POST", "/api/review", DECISION, **headers).status == 403
    assert rows(built, "from reviews") == []


def test_a_server_for_other_machines_is_read_only(copy):
    with serving(copy, "--allow-host", "corpus.example") as shared:
        assert shared.send("GET", "/", Host="corpus.example").status == 200
        assert shared.ask("overview")[1]["can_review"] is False
        assert shared.send("POST", "/api/review", DECISION, **JSON).status == 403


def test_a_slow_question_is_stopped(sample):
    with serving(sample, "--time-limit", "0.3") as strict:
        status, body = strict.ask("collocates", query="[] []* []", window=50)
    assert (status, "after 0.3 seconds" in body["error"]) == (504, True)


def test_twenty_readers_and_a_reviewer_get_no_error_and_add_can_run_between(copy, write):
    with serving(copy) as own, ThreadPoolExecutor(20) as pool:

        def visit(number):
            if number % 15 == 7:
                return own.send("POST", "/api/review", DECISION, **JSON).status
            operation = ("lines", "sketch", "similar")[number % 3]
            return own.ask(operation, word="bread", limit=number + 1)[0]

        assert set(pool.map(visit, range(60))) == {200}
        assert rows(copy, "from reviews") == [("car", "van", "accept", True)]
        assert own.ask("lines", word="pizza")[0] == 400
        with duckdb.connect(copy.path):
            assert own.ask("lines", word="bread", limit=1)[0] == 503
        assert cli("add", write("new.txt", "We ate the pizza."), "--db", copy.path).returncode == 0
        assert own.ask("lines", word="pizza")[1]["totals"]["total"] == 1


def test_a_missing_file_and_a_taken_port_are_explained(server, built, tmp_path):
    assert "there is no database" in cli("serve", "--db", tmp_path / "none.duckdb").stderr
    assert "try --port 0" in cli("serve", "--port", server.port, "--db", built.path).stderr
