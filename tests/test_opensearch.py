"""The exported rules in a real OpenSearch, with the analyzer that the manual gives."""

import http.client
import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.test_docs import blocks


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.fixture
def opensearch():
    """A function that sends a request, and the server's folder of settings."""
    if not (found := shutil.which("opensearch")):
        pytest.skip("needs OpenSearch on the PATH")
    program, java, port = Path(found).resolve(), Path(found).with_name("java"), free_port()
    (program.parent.parent / "plugins").mkdir(exist_ok=True)  # conda leaves out empty folders

    def ask(method, path, body=None):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        connection.request(method, path, json.dumps(body), {"Content-Type": "application/json"})
        answer = json.load(connection.getresponse())
        assert "error" not in answer, answer
        return answer

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        config = Path(shutil.copytree(program.parent.parent / "config", folder / "config"))
        options = (config / "jvm.options").read_text().replace("logs/", f"{folder}/")
        (config / "jvm.options").write_text(
            f"{options}\n-Xms400m\n-Xmx400m\n-XX:TieredStopAtLevel=1\n"
        )
        (config / "opensearch.yml").write_text(
            f"discovery.type: single-node\nnetwork.host: 127.0.0.1\nhttp.port: {port}\n"
            f"transport.port: {free_port()}\npath.data: {folder}/data\npath.logs: {folder}/logs\n"
            "cluster.routing.allocation.disk.threshold_enabled: false\n"
        )
        environment = dict(os.environ, OPENSEARCH_PATH_CONF=config, OPENSEARCH_TMPDIR=folder)
        if java.exists():
            environment["OPENSEARCH_JAVA_HOME"] = java.resolve().parent.parent
        user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        for path in [folder, *folder.rglob("*")] if user else []:
            shutil.chown(path, user)
        with (folder / "output").open("w") as output:
            server = subprocess.Popen(
                [program], env=environment, user=user, cwd=folder, stdout=output, stderr=output
            )
        try:
            while "started" not in (said := (folder / "output").read_text()):
                assert server.poll() is None, said
                time.sleep(0.5)
            yield ask, config
        finally:
            server.terminate()
            with suppress(subprocess.TimeoutExpired):
                server.wait(10)
            server.kill()


def test_a_search_for_one_word_finds_its_synonyms(opensearch, copy):
    ask, config = opensearch
    pairs = [("car", "automobile"), ("usa", "the united states of america"), ("a,b => c\\d", "#x")]
    copy.review([{"word": word, "other": other, "decision": "accept"} for word, other in pairs])
    copy.export("solr", config / "synonyms.txt", inflections=True)
    (config / "synonyms.txt").chmod(0o644)
    [settings] = blocks("synonyms.md", "json")
    ask("PUT", "/articles", json.loads(settings))
    texts = [
        "Two automobiles",
        "A car",
        "The United States of America",
        "Body mass index",
        "Body",
        "x",
    ]
    for number, text in enumerate(texts):
        ask("PUT", f"/articles/_doc/{number}?refresh=true", {"text": text})

    def found(query):
        hits = ask("POST", "/articles/_search", {"query": {"match": {"text": query}}})["hits"]
        return {hit["_source"]["text"] for hit in hits["hits"]}

    assert found("Cars") == {"Two automobiles", "A car"}
    assert found("automobile") == set()  # accepted one way only
    assert found("USA") == {"The United States of America"}
    assert found("BMI") == {"Body mass index"}
    assert "x" in found("a,b => c\\d")
