"""The proof that shifts lead to no progress, made quick enough to follow every move.

Shifts touch only the cells and the run at the top of each column, so the rest is left out. A run
that moves at once could have moved a card at a time, so only single cards are tried. Twins, of one
rank and colour, shift alike, so they are written with one letter, unless one is next to go home.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import DECK, IS_RED, KING, RANK, card_of
from ...tableau.building import BUILDERS
from .rules import top_run
from .state import CELLS

if TYPE_CHECKING:
    from .state import State

    Position = tuple[list[str], str]  # The letters of each column's run, and those in the cells.

# Beyond this many positions play goes on. Very few dead ends have more.
MOST_POSITIONS = 2000

_BURIED = "#"  # Before a run, for the cards under it. To bare them is progress.
_LETTER = {card: chr(ord("a") + 2 * (RANK[card] - 1) + IS_RED[card]) for card in DECK}
_GOES_ON = {_LETTER[card]: _LETTER[top] for top in DECK for card in BUILDERS[top]}


def letters_in(state: State) -> dict[str, str]:
    """A card that is next to go home has a capital."""
    letters = _LETTER.copy()
    for suit, top in enumerate(state.homes):
        if top < KING:
            card = card_of(top + 1, suit)
            letters[card] = letters[card].upper()
    return letters


def is_dead_end(state: State) -> bool:
    letters, runs = letters_in(state), []
    for cards in state.columns:
        run = "".join([letters[card] for card in top_run(cards)])
        runs.append(run if len(run) == len(cards) else _BURIED + run)
    waiting = [(runs, "".join([letters[card] for card in state.cells if card]))]
    seen = {" ".join(sorted(runs))}
    while waiting and len(seen) <= MOST_POSITIONS:
        runs, cells = waiting.pop()
        tops = "".join([run[-1:] or " " for run in runs])
        if (tops + cells).lower() != tops + cells:
            return False  # A card can go home.
        for after in _shifts(runs, cells, tops):
            if _BURIED in after[0]:
                return False
            essence = " ".join(sorted(after[0]))
            if essence not in seen:
                seen.add(essence)
                waiting.append(after)
    return not waiting


def _shifts(runs: list[str], cells: str, tops: str) -> list[Position]:
    shifts = []
    for source, letter in enumerate(tops + cells):
        if letter == " ":
            continue
        targets = _targets(tops, letter)
        if source >= len(runs):
            lifted, held = runs, cells.replace(letter, "", 1)
        elif targets or len(cells) < CELLS:
            lifted, held = runs[:], cells
            lifted[source] = runs[source][:-1]
            if len(cells) < CELLS:
                shifts.append((lifted, cells + letter))
                continue  # Any column is a second move from there.
        for target in targets:
            landed = lifted[:]
            landed[target] += letter
            shifts.append((landed, held))
    return shifts


def _targets(tops: str, letter: str) -> list[int]:
    """Either of two twins, and one empty column, which is as good as another."""
    parent = _GOES_ON.get(letter, "?")
    first, last, empty = tops.find(parent), tops.rfind(parent), tops.find(" ")
    return [place for place in (first, last if last > first else -1, empty) if place >= 0]
