"""A server of the test's own, on a free port of this machine."""

import http.client
import json
import re
import subprocess
from contextlib import contextmanager
from urllib.parse import urlencode

from tests.helpers import command


class Server:
    def __init__(self, port):
        self.port, self.url = port, f"http://127.0.0.1:{port}/"

    def send(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items()})
        return connection.getresponse()

    def ask(self, operation, **given):
        """The status and the body."""
        given = {k: json.dumps(v) if isinstance(v, list) else v for k, v in given.items()}
        response = self.send("GET", f"/api/{operation}?{urlencode(given)}")
        return response.status, json.load(response)


@contextmanager
def serving(corpus, *options):
    words = command("serve", "--port", 0, "--db", corpus.path, *options)
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(int(re.search(r":(\d+)/", process.stdout.readline())[1]))
        finally:
            process.terminate()
