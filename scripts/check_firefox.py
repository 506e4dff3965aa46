"""`make test-firefox`: the page deals, plays and resumes in Firefox.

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
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import solitaire
from scripts.player import FACE_UP_CARDS, POINTS, face_up_cards, selectors_for, touches
from scripts.serving import serving
from solitaire.cli.common import SITE
from solitaire.server import create_app

NAMES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
PATIENCE_SECONDS = 60
PREFERENCES = {
    "marionette.port": 0,  # Any free one, which Firefox then notes in the profile.
    # With no names and no proxy, Firefox makes no calls home.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}
DEAL = 24
CLICKED = ["t6-t5", "t3-f", "draw"]
DRAGGED = ["t5-t4x2", "t4-t2x3"]


def wait_for(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: {what}")
        time.sleep(0.05)
    print(f"ok: {what}", flush=True)


class Firefox:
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
        return answer

    def call(self, function: str, *arguments: object) -> Any:
        script = f"return ({function})(...arguments)"
        return self.send("ExecuteScript", script=script, args=arguments)["value"]

    def reload(self) -> None:
        """Marionette's own reload is the hard kind, which goes round the service worker."""
        self.send("Navigate", url=self.send("GetCurrentURL")["value"])

    def text(self, selector: str) -> str | None:
        found: str | None = self.call("(s) => document.querySelector(s)?.textContent", selector)
        return found

    def use_mouse(self, selectors: list[str], *, drag: bool = False) -> None:
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        places = [
            {"type": "pointerMove", "x": round(x), "y": round(y)}
            for x, y in self.call(POINTS, selectors)
        ]
        steps = [step for place in places for step in (place, down, up)]
        if drag:
            steps = [places[0], down, places[-1], up]
        self.send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])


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

        def expect_game(what: str) -> None:
            wait_for(what, lambda: firefox.call(FACE_UP_CARDS) == face_up_cards(game))

        with serving(create_app(SITE)) as address:
            firefox.send("Navigate", url=f"{address}?game=klondike&deal={DEAL}")
            expect_game(f"deal {DEAL} opens")
            for move in CLICKED + DRAGGED:
                firefox.use_mouse(selectors_for(touches(game, move)), drag=move in DRAGGED)
                game.play(move)
                expect_game(f"{move} is {'dragged' if move in DRAGGED else 'clicked'}")
            firefox.reload()
            expect_game("a reload resumes the game")
            served = "() => navigator.serviceWorker.controller !== null"
            wait_for("the site is stored for offline play", lambda: firefox.call(served))

        firefox.reload()
        expect_game("it resumes with the server gone")
        firefox.use_mouse([".tool.undo"])
        game.undo()
        expect_game("Undo reaches back before the reload")
        firefox.use_mouse([".tool.hint"])
        wait_for("the solver gives a hint", lambda: "see the" in str(firefox.text(".remark")))
        firefox.use_mouse([".tool.deal"])
        wait_for("a new deal is proved", lambda: "Winnable" in str(firefox.text("h1")))
        firefox.use_mouse([".tool.menu"])
        wait_for("the menu opens", lambda: firefox.text(".items"))
        firefox.use_mouse([".items li:nth-child(6)"])
        wait_for("the second engine counts the game", lambda: firefox.text(".grid dd") == "1")
        wait_for("the page reports no fault", lambda: firefox.text(".notices") == "")
        print(f"Firefox {firefox.version} passed.")


if __name__ == "__main__":
    main()
