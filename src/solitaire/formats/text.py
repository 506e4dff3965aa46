"""Our own text: a deal's `cards` on one line or several, among any fc-solve boards."""

import re
from collections.abc import Iterator
from itertools import accumulate

from solitaire.engine.cards import DECK
from solitaire.engine.errors import Refusal
from solitaire.formats import fc_solve, shapes
from solitaire.formats.board import Board, Layout
from solitaire.formats.lines import Card, Line, cards_in, refusal

_OTHER_FORMATS = (
    (
        re.compile(r"(freecells|fc)\s*:|:", re.IGNORECASE),
        "this is a FreeCell board, not a {title} deal",
    ),
    (
        re.compile(r"(foundations|founds|waste)\s*:", re.IGNORECASE),
        "this is a FreeCell board or a game under way, not a fresh {title} deal",
    ),
    (
        re.compile(r".*<\w{2,3}>"),
        'face-down marks belong in a PySol board, which begins with "Talon:"',
    ),
    (re.compile(r"[{\[]"), "Solvitaire's JSON must have the file to itself"),
)


def read(lines: list[Line], layout: Layout) -> Iterator[Board]:
    """A deal ends where a line does, so one that is cut short never borrows from the next."""
    rows: dict[Line, list[Card]] = {}
    count = 0
    place = 0
    while place < len(lines):
        ahead = lines[place : place + fc_solve.LONGEST_BOARD] if layout.takes_positions else []
        if not rows and fc_solve.begins(ahead):
            board, used = fc_solve.read(ahead)
            yield board
            place += used
            continue
        row = _cards_on(lines[place], layout)
        place += 1
        if not row:  # Only invisible marks.
            continue
        if rows and _begins_another(count, len(row), layout.size):
            break
        rows[lines[place - 1]] = row
        count += len(row)
        if count >= layout.size:
            yield _board(rows, layout)
            rows, count = {}, 0
    if rows:
        yield _board(rows, layout)  # Too short, so this names what is missing.


def _cards_on(line: Line, layout: Layout) -> list[Card]:
    try:
        return [card for word in line.words() for card in cards_in(word, line.number)]
    except Refusal:
        for sign, cause in _OTHER_FORMATS:
            if sign.match(line.text):
                raise refusal(line.number, cause.format(title=layout.title)) from None
        raise


def _begins_another(so_far: int, more: int, size: int) -> bool:
    """Whether a line that overfills a deal is likelier the next deal. Either way it is refused."""
    excess = so_far + more - size
    return excess > min(size - so_far, abs(size - more))


def _board(rows: dict[Line, list[Card]], layout: Layout) -> Board:
    cards = [card for row in rows.values() for card in row]
    layout.check_deck(cards)
    lengths = tuple(len(row) for row in rows.values())
    doubt = shapes.doubt(list(rows), lengths, layout)
    if layout.size > len(DECK) and len(DECK) in accumulate(lengths) and _begins_with_a_deck(cards):
        doubt = "these look like two deals of a game of one deck"
    if doubt:
        advice = f"If these are a {layout.title} deal's cards in order, put them on one line"
        raise refusal(cards[0].line, f"{doubt}. {advice}", cards[-1].line)
    return layout.deal(cards)


def _begins_with_a_deck(cards: list[Card]) -> bool:
    return {card.name for card in cards[: len(DECK)]} == set(DECK)
