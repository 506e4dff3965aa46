"""`make test-firefox`: Klondike is dealt, resumed offline and won in Firefox.

Playwright drives only its own build of Firefox, so this speaks Marionette, the protocol that every
Firefox has: JSON messages over a socket, each after its length and a colon.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import solitaire
from scripts.serving import serving
from scripts.webdriver import PATIENCE_SECONDS, Driver, wait_for
from solitaire.cli.common import SITE
from solitaire.server import create_app

NAMES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
PREFERENCES = {
    "marionette.port": 0,  # Any free one, which Firefox then notes in the profile.
    # With no names and no proxy, Firefox makes no calls home.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}
DEAL = 24
CLICKED = ["t6-t5", "t3-f", "draw"]
DRAGGED = ["t5-t4x2", "t4-t2x3"]


class Firefox(Driver):
    def __init__(self, connection: socket.socket) -> None:
        self._stream = connection.makefile("rwb")
        self._receive()
        self.version = self.send("NewSession")["capabilities"]["browserVersion"]

    def _receive(self) -> Any:
        length = b""
        while (digit := self._stream.read(1)) != b":":
            if not digit:
                sys.exit("FAILED: Firefox closed the connection")
            length += digit
        return json.loads(self._stream.read(int(length)))

    def send(self, command: str, **parameters: object) -> Any:
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, answer = self._receive()
        if error:
            sys.exit(f"FAILED: {command}: {error['message']}")
        return answer["value"] if command == "ExecuteScript" else answer


@contextmanager
def running_firefox() -> Iterator[Firefox]:
    names = [os.environ["FIREFOX"]] if os.environ.get("FIREFOX") else NAMES
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        sys.exit("Could not find Firefox. Install it, or set FIREFOX to its path.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lines = [f'user_pref("{name}", {json.dumps(to)});\n' for name, to in PREFERENCES.items()]
        Path(profile, "user.js").write_text("".join(lines))
        port = Path(profile, "MarionetteActivePort")
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT) as run:
            try:
                wait_for("Firefox starts", lambda: port.exists() and port.read_text())
                address = ("127.0.0.1", int(port.read_text()))
                with socket.create_connection(address, PATIENCE_SECONDS) as connection:
                    yield Firefox(connection)
            finally:
                run.terminate()


def main() -> None:
    game = solitaire.new("klondike", deal=DEAL)
    with running_firefox() as firefox:
        with serving(create_app(SITE)) as address:
            firefox.open(f"{address}de/golf/")
            firefox.expect_text(".undo", "Zurück")
        with serving(create_app(SITE)) as address:
            firefox.open(f"{address}?game=klondike&deal={DEAL}")
            firefox.play(game, CLICKED)
            firefox.play(game, DRAGGED, drag=True)
            firefox.open(address)
            firefox.expect_table(game)
            served = "() => navigator.serviceWorker.controller !== null"
            wait_for("the site is stored for offline play", lambda: firefox.call(served))

        firefox.open(address)
        firefox.press("Undo", "Hint")
        game.undo()
        firefox.expect_table(game)
        firefox.expect_text(".remark", "see the")
        firefox.play(game, game.solve().moves)
        firefox.expect_status("won")
        firefox.press("Play another")
        firefox.expect_text("h1", "Winnable")
        firefox.press("Menu", "Statistics")
        firefox.expect_text(".grid", "Played1Won1")
        if fault := firefox.text(".notices"):
            sys.exit(f"FAILED: {fault}")
        print(f"Firefox {firefox.version} passed.")


if __name__ == "__main__":
    main()
