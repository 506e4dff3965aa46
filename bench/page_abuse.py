"""Thousands of random inputs in every game. Any fault ends the run."""

from playwright.sync_api import ConsoleMessage

from bench.figures import report
from bench.stage import phone
from scripts.monkey import Monkey

STEPS = 500


def run(seeds: range) -> None:
    positions = 0
    faults: list[object] = []

    def note_error(line: ConsoleMessage) -> None:
        if line.type == "error":
            faults.append(line.text)

    for seed in seeds:
        with phone() as player:
            player.page.on("pageerror", lambda fault: faults.append(fault))
            player.page.on("console", note_error)
            player.open(f"?deal={seed}")
            monkey = Monkey(player, seed)
            monkey.run(STEPS)
        assert not faults, (seed, faults)
        positions += len(monkey.boards)
    report("Random steps without a fault", STEPS * len(seeds))
    report("Saves checked against the board", positions)
