"""Plays the page through WebDriver, in the browsers that Playwright has no build of here."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any

from scripts.player import FACE_UP_CARDS, POINTS, face_up_cards, selectors_for, touches
from solitaire import Game

PATIENCE_SECONDS = 60

BUTTON = """(name) => {
  const within = document.querySelector("dialog") ?? document;
  const found = [...within.querySelectorAll("button")]
    .find((each) => (each.getAttribute("aria-label") ?? each.textContent).trim() === name);
  if (!found || document.getAnimations().some((each) => each.effect.target === within)) return null;
  found.scrollIntoView({ block: "nearest" });
  const box = found.getBoundingClientRect();
  const point = [box.x + box.width / 2, box.y + box.height / 2];
  return found.contains(document.elementFromPoint(...point)) ? point : null;
}"""


def wait_for(what: str, condition: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain until {what}")
        time.sleep(0.02)
    return found


class Driver(ABC):
    @abstractmethod
    def send(self, command: str, **parameters: object) -> Any:
        """Commands have Marionette's names."""

    def call(self, function: str, *arguments: object) -> Any:
        return self.send(
            "ExecuteScript", script=f"return ({function})(...arguments)", args=arguments
        )

    def text(self, selector: str) -> str:
        return str(self.call("(s) => document.querySelector(s)?.textContent ?? ''", selector))

    def expect_text(self, selector: str, words: str) -> None:
        wait_for(f"{selector} says {words!r}", lambda: words in self.text(selector))

    def expect_table(self, game: Game) -> None:
        wait_for(
            f"the table shows {game!r}", lambda: self.call(FACE_UP_CARDS) == face_up_cards(game)
        )

    def open(self, address: str) -> None:
        self.send("Navigate", url=address)
        self.expect_status()

    def expect_status(self, status: str = "") -> None:
        selector = f"[data-status={status}]" if status else "[data-status]"
        wait_for(selector, lambda: self.call("(s) => !!document.querySelector(s)", selector))

    def use_mouse(self, points: list[list[float]], *, drag: bool = False) -> None:
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        places = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in points
        ]
        steps = [step for place in places for step in (place, down, up)]
        if drag:
            steps = [places[0], down, places[-1], up]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self.send("PerformActions", actions=[mouse | {"actions": steps}])

    def press(self, *names: str) -> None:
        for name in names:
            self.use_mouse([wait_for(f"{name} can be pressed", partial(self.call, BUTTON, name))])

    def play(self, game: Game, moves: list[str], *, drag: bool = False) -> None:
        for move in moves:
            self.use_mouse(self.call(POINTS, selectors_for(touches(game, move))), drag=drag)
            game.play(move)
            self.expect_table(game)
