"""A real Dask scheduler and two workers on loopback."""

import json
import os
import subprocess
import sys
import time

import pytest
from distributed import Client

from tests.helpers import command, rows, story


@pytest.fixture
def cluster(tmp_path):
    def start(*words):
        common = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        where = ["--scheduler-file", tmp_path / "scheduler.json"]
        return subprocess.Popen(
            [sys.executable, "-m", "dask", *words, *common, *where],
            stderr=subprocess.DEVNULL,
            cwd=tmp_path,
        )

    processes = [start("scheduler", "--port", "0")]
    processes += [start("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
    try:
        while not (tmp_path / "scheduler.json").exists():
            assert processes[0].poll() is None
            time.sleep(0.05)
        with Client(scheduler_file=tmp_path / "scheduler.json") as client:
            client.wait_for_workers(2, timeout=60)
            yield client, json.loads((tmp_path / "scheduler.json").read_text())["address"]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_gives_the_local_results_though_a_worker_is_killed(cluster, new, write):
    client, address = cluster
    text = write("a.txt", story(1, 150_000))
    local, remote = new(), new()
    local.run(text, "combined")
    pids = client.run(os.getpid)
    words = command(
        "run", text, "--preset", "combined", "--scheduler", address, "--db", remote.path
    )
    with subprocess.Popen(words) as process:
        while not (
            busy := [
                w
                for w, tasks in client.processing().items()
                if any("remotely" in str(t) for t in tasks)
            ]
        ):
            assert process.poll() is None
            time.sleep(0.01)
        os.kill(pids[busy[0]], 9)
    assert process.returncode == 0
    assert len(client.nthreads()) == 1
    for view in ("triples", "neighbours"):
        assert rows(remote, f"from {view} order by all") == rows(local, f"from {view} order by all")
