import gzip
import os
import socket
import subprocess
import sys

import pytest
from hypothesis import settings

# The same examples on every run and machine, however busy it is.
settings.register_profile("solitaire", derandomize=True, deadline=None, database=None)
settings.load_profile("solitaire")

STAND_IN_PAGE = """<!doctype html>
<meta charset="utf-8">
<meta content="default-src &#39;none&#39;;
  script-src 'self';" http-equiv="Content-Security-Policy">
<script src="assets/main-1.js"></script>
"""


@pytest.fixture
def stand_in_site(tmp_path, monkeypatch):
    """A tiny site shaped like the built one, which the commands then use in its place."""
    site = tmp_path / "site"
    (site / "assets").mkdir(parents=True)
    (site / "icon.png").write_bytes(b"a picture")
    texts = dict.fromkeys(["sw.js", "manifest.webmanifest", "licences.txt"], "release 1\n")
    texts |= {f"assets/main-1.{kind}": f"some {kind}\n" for kind in ("js", "css", "wasm", "svg")}
    for name, text in (texts | {"index.html": STAND_IN_PAGE}).items():
        (site / name).write_bytes(text.encode())
        (site / f"{name}.gz").write_bytes(gzip.compress(text.encode()))
        (site / f"{name}.br").write_bytes(b"brotli of " + text.encode())
    monkeypatch.setattr("solitaire.cli.common.SITE", site)
    return site


@pytest.fixture
def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture
def start_solitaire(stand_in_site):
    """Starts the command in a process of its own, on the stand-in site."""
    processes = []

    def start(*arguments, setup="", **environment):
        program = [
            "import pathlib, signal, solitaire.cli",
            # A shell's background jobs inherit a deaf ear to Ctrl+C.
            "signal.signal(signal.SIGINT, signal.default_int_handler)",
            f"solitaire.cli.common.SITE = pathlib.Path({str(stand_in_site)!r})",
            setup,
            "solitaire.cli.main()",
        ]
        process = subprocess.Popen(
            [sys.executable, "-c", "\n".join(program), *map(str, arguments)],
            env=os.environ | {"PYTHONUNBUFFERED": ""} | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        processes.append(process)
        return process

    yield start
    for process in processes:
        with process:
            process.kill()
