"""`make test-install`: each way of installing gives a working `solitaire` outside the checkout.

Every install goes into a new virtual environment, with the system's Node made unusable. The git
install takes the last commit; the others take the files as they are.
"""

import os
import re
import socket
import subprocess
import sys
import tempfile
import threading
import urllib.request
import venv
from pathlib import Path

from scripts.page import ROOT

SITE_FILES = ("index.html", "sw.js", "manifest.webmanifest", "licences.txt")
PIP_OPTIONS = ("--quiet", "--disable-pip-version-check")


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(f"FAILED: {complaint}")


def run(*command: str | Path) -> None:
    require(subprocess.call(command) == 0, " ".join(map(str, command)))


def hide_node(folder: Path) -> None:
    folder.mkdir()
    for name in ("node", "npm", "npx"):
        decoy = folder / name
        decoy.write_text(f"#!/bin/sh\necho 'The build used the system {name}.' >&2\nexit 1\n")
        decoy.chmod(0o755)
    os.environ["PATH"] = os.pathsep.join([str(folder), *os.get_exec_path()])


def build_archives(folder: Path) -> tuple[Path, Path]:
    run(sys.executable, "-m", "pip", "wheel", *PIP_OPTIONS, "--no-deps", "-w", folder, ROOT)
    sdist = [sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", str(folder)]
    require(subprocess.call(sdist, cwd=ROOT) == 0, "building the sdist")
    (wheel,) = folder.glob("*.whl")
    require(wheel.name.endswith("-py3-none-any.whl"), f"{wheel.name} is tied to a platform")
    return wheel, next(folder.glob("*.tar.gz"))


def check_export(solitaire: Path, folder: Path) -> None:
    run(solitaire, "export", folder)
    for name in SITE_FILES:
        require((folder / name).is_file(), f"the export has no {name}")
    require(list(folder.glob("assets/*.wasm")), "the export has no engine")


def check_solve(solitaire: Path) -> None:
    answer = subprocess.check_output([solitaire, "solve", "--deal", "24", "--json"], text=True)
    require('"winnable"' in answer, f"deal 24 wasn't solved: {answer}")


def check_play(solitaire: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address = f"http://127.0.0.1:{port}/"
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    command = [str(solitaire), "play", "--no-browser", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        watchdog = threading.Timer(60, server.kill)
        watchdog.start()
        try:
            require(server.stdout and address in server.stdout.readline(), "no address was printed")
            with direct.open(address) as response:
                scripts = re.findall(r"assets/[\w.-]+\.js", response.read().decode())
            require(scripts, "the page loads no script")
            request = urllib.request.Request(address + scripts[0], None, {"Accept-Encoding": "br"})
            with direct.open(request) as response:
                require(response.headers["Content-Encoding"] == "br", "the script isn't compressed")
        finally:
            watchdog.cancel()
            server.terminate()


def check(source: str | Path, folder: Path) -> None:
    venv.create(folder, with_pip=True)
    programs = folder / "bin"
    run(programs / "python", "-m", "pip", "install", *PIP_OPTIONS, source)
    check_export(programs / "solitaire", folder / "exported")
    check_solve(programs / "solitaire")
    check_play(programs / "solitaire")


def main() -> None:
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory(prefix="solitaire-install-") as name:
        scratch = Path(name)
        os.chdir(scratch)
        hide_node(scratch / "decoys")
        wheel, sdist = build_archives(scratch / "dist")
        sources: dict[str, str | Path] = {
            "checkout": ROOT,
            "wheel": wheel,
            "sdist": sdist,
            "git": f"git+{ROOT.as_uri()}",
        }
        for way, source in sources.items():
            print(f"Installing from: {way}", flush=True)
            check(source, scratch / way)
        os.chdir(ROOT)
    print("All four ways of installing work.")


if __name__ == "__main__":
    main()
