"""Restoring, summing and backing up a log of 50,000 games."""

import json
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.figures import report
from bench.stage import phone
from solitaire.engine.page import backup, results

GAMES = 50_000

TIME_TO_FIGURES = """async (button) => {
  const start = performance.now();
  button.click();
  while (!document.querySelector(".grid")) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def backup_text() -> str:
    chance = random.Random(1)
    log = [
        {
            "format": results.FORMAT,
            "id": f"{chance.getrandbits(56):x}",
            "game": "klondike",
            "rules": "draw=1&recycles=unlimited&scoring=standard",
            "at": 1_600_000_000_000 + game * 600_000,
            "won": chance.random() < 0.4,
            "ms": chance.randrange(90_000, 900_000),
            "moves": chance.randrange(100, 250),
            "score": chance.randrange(700),
            "undos": chance.randrange(3),
            "hints": 0,
            "given": 0,
        }
        for game in range(GAMES)
    ]
    whole = backup.heading() | {"settings": {}, "saves": [], "results": log, "kept": []}
    return json.dumps(whole)


@contextmanager
def timed(name: str, at_most: float | None = None) -> Iterator[None]:
    start = time.perf_counter()
    yield
    report(name, 1000 * (time.perf_counter() - start), "ms", at_most=at_most)


def run() -> None:
    with TemporaryDirectory() as folder, phone() as player:
        file = Path(folder, "backup.json")
        file.write_text(backup_text())
        page = player.page
        player.open()
        player.open_screen("Backup and restore")
        with timed(f"Restoring {GAMES:,} games", at_most=5000):
            page.locator("input[type=file]").set_input_files(file)
            page.get_by_text(f"Restored {GAMES:,}").wait_for()
        player.button("Back").click()
        report("Summing them, once", player.button("Statistics").evaluate(TIME_TO_FIGURES), "ms")
        player.button("Back").click()
        player.button("Backup and restore").click()
        with timed("Saving a backup of them"), page.expect_download():
            player.button("Save a backup").click()
        with timed("Reloading, to the first move"):
            player.reload()
        page.wait_for_timeout(2000)
        player.button("Menu").click()
        report(
            "Opening the statistics", player.button("Statistics").evaluate(TIME_TO_FIGURES), "ms"
        )
        assert page.locator(".grid dd").first.inner_text() == f"{GAMES:,}"
