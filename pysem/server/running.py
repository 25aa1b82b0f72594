"""Listen on a port until Ctrl-C."""

import logging
import socket
import webbrowser
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import uvicorn

from pysem.compute import Compute
from pysem.errors import Locked, PysemError
from pysem.file.opening import reading
from pysem.progress import log
from pysem.server.app import application, is_loopback
from pysem.server.requests import Workbench


def serve(
    path: Path, compute: Compute, host: str, port: int, more_hosts: Collection[str], opens: bool
) -> None:
    with suppress(Locked), reading(path.expanduser()):
        pass  # a missing file is an error now, and an old one is upgraded
    workbench = Workbench(path, compute, lambda rows: rows)
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise PysemError(f"cannot listen on {host}, port {port}: {cause}; try --port 0") from None
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
    mode = "" if is_loopback(host) and not more_hosts else ", read-only and open to other machines"
    print(f"Serving {path} at {address}{mode}. Ctrl-C stops it.", flush=True)
    if opens:
        webbrowser.open(address)
    log.setLevel(logging.ERROR)  # the pages say what the commands would have noted
    app = application(workbench, host, more_hosts)
    config = uvicorn.Config(app, log_level="warning", lifespan="off", timeout_graceful_shutdown=1)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
