"""PySol's boards: `Talon:` and the stock, then a column a line, with `<7H>` face down."""

import re
from collections.abc import Iterable, Iterator

from solitaire.formats.board import Board, Pile
from solitaire.formats.lines import Line, cards_in, refusal

_TALON = re.compile(r"""["']?talon\s*:""", re.IGNORECASE)
_UNDER_WAY = re.compile(r"(foundations|founds|waste)\s*:", re.IGNORECASE)
_FACE_DOWN = re.compile("<([^<>]*)>")


def begins(line: Line) -> bool:
    return _TALON.match(line.text) is not None


def blocks(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """The lines, cut before each board."""
    block: list[Line] = []
    for line in lines:
        if block and begins(line):
            yield block
            block = []
        block.append(line)
    yield block


def read(lines: list[Line]) -> Board:
    talon, *columns = lines
    stock = _pile(talon.number, talon.text.partition(":")[2])
    piles = [_pile(column.number, column.text.removeprefix(":")) for column in columns]
    return Board(talon.number, piles, stock, ("a PySol board", ("klondike",)))


def _pile(number: int, text: str) -> Pile:
    if _UNDER_WAY.match(text):
        raise refusal(number, "this is a game under way, and only a fresh deal can be read")
    cards = []
    # Splitting leaves what was in brackets at the odd places.
    for place, part in enumerate(_FACE_DOWN.split(text)):
        for word in Line(number, part).words():
            cards += cards_in(word, number, face_down=place % 2 == 1)
    return Pile(number, cards)
