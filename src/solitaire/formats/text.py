"""Our own text: a deal's `cards` on one line or several, among any fc-solve boards."""

import re
from collections.abc import Iterator
from itertools import accumulate

from solitaire.engine.errors import Refusal
from solitaire.formats import fc_solve
from solitaire.formats.board import FREECELL_COLUMNS, Board, Layout
from solitaire.formats.lines import Card, Line, cards_in, refusal

_FREECELL_ROWS = (8, 8, 8, 8, 8, 8, 4)
# No game's table has so few columns or rows.
_TOO_FEW_FOR_A_TABLE = 4
# Wrapping by width fits fewer cards on a line that has tens.
_RAGGEDNESS = 2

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
    rows: list[list[Card]] = []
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
        rows.append(row)
        count += len(row)
        if count >= layout.size:
            yield _board(rows, layout)
            rows, count = [], 0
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


def _board(rows: list[list[Card]], layout: Layout) -> Board:
    cards = [card for row in rows for card in row]
    layout.check_deck(cards)
    if doubt := _doubt(tuple(len(row) for row in rows), layout):
        advice = f"If these are a {layout.title} deal's cards in order, put them on one line"
        raise refusal(cards[0].line, f"{doubt}. {advice}", cards[-1].line)
    return layout.deal(cards)


def _doubt(lengths: tuple[int, ...], layout: Layout) -> str | None:
    """Any table holds a whole deck, so only its line breaks show that its order isn't ours."""
    if lengths == _FREECELL_ROWS and not layout.is_by_column:
        return None
    if lengths in (FREECELL_COLUMNS, _FREECELL_ROWS):
        return "this looks like a FreeCell board"
    column_ends = set(accumulate(layout.heights))
    in_columns = sum(layout.heights)
    ends = accumulate(lengths)
    if layout.is_by_column and all(end in column_ends or end > in_columns for end in ends):
        return None
    *whole, last = lengths
    if len(whole) > 1 and max(*whole, last) - min(whole) <= _RAGGEDNESS:
        # As many lines as FreeCell has columns might be a game of it, unless they are truly even.
        filled_columns = (7, 8) if layout.takes_positions else (8,)
        if len(lengths) not in filled_columns or len(set(whole)) == 1:
            return None
    elif lengths[0] == layout.stock:
        return "the stock seems to come first, but it belongs after the columns"
    elif len(lengths) <= _TOO_FEW_FOR_A_TABLE:
        return None
    return "these lines look like the rows of a table, or the piles of another game or position"
