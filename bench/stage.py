"""The served site, a browser and games to play in it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright, sync_playwright

import solitaire
from scripts.browser import launch_chromium
from scripts.player import Player
from scripts.serving import serving
from solitaire.cli.common import SITE
from solitaire.server import create_app

PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}


@contextmanager
def site_and_driver(site: Path | None = None) -> Iterator[tuple[str, Playwright]]:
    """SOLITAIRE_SITE names another build to measure."""
    site = site or Path(os.environ.get("SOLITAIRE_SITE", SITE))
    with serving(create_app(site)) as address, sync_playwright() as playwright:
        yield address, playwright


@contextmanager
def phone(script: str = "", site: Path | None = None) -> Iterator[Player]:
    with site_and_driver(site) as (address, playwright), launch_chromium(playwright) as browser:
        page = browser.new_page(**PHONE)
        page.set_default_timeout(120_000)
        page.add_init_script(script)
        yield Player(page, address)


def wait_until_stored_offline(player: Player) -> None:
    player.page.evaluate("navigator.serviceWorker.ready.then(() => {})")


def ordinary_moves(game: solitaire.Game, most: int) -> list[str]:
    """What a player who never peeks would play from here."""
    trial = solitaire.load(game.save())._history
    moves: list[str] = []
    while len(moves) < most and (hint := trial.game.hint(trial.state)):
        trial.play(hint.move)
        moves.append(hint.move)
    return moves


def long_game(count: int) -> solitaire.Game:
    """Deal 24 as it was dealt, after about so many moves spent going round the stock."""
    game = solitaire.new("klondike", deal=24)
    for _ in range(count // 25):
        for move in ["draw"] * 24 + ["recycle"]:
            game.play(move)
    return game
