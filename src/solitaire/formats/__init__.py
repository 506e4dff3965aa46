"""Deal files, ours and other programs', recognised by their content.

Each reader turns its text into a `Board`. Whether that is a deal is then judged in one place,
against the table that the game itself lays out.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from solitaire.decoding import read_text
from solitaire.engine.cards import LONGEST_TEXT
from solitaire.engine.game import Game
from solitaire.formats import pysol, shootme, solvitaire, text
from solitaire.formats.board import Board, Layout
from solitaire.formats.lines import Line, lines_of, refusal

LARGEST_INPUT = 10_000_000
# A line costs far more memory than its bytes do.
_MOST_LINES = 1_000_000


class Deal(NamedTuple):
    cards: str
    line: int  # Where it begins.


def read_deals(data: bytes, game: Game[Any], rules: dict[str, Any]) -> list[Deal]:
    """Every deal in a file, or a `ValueError` that names the line and the cause."""
    if len(data) > LARGEST_INPUT:
        raise ValueError(f"The input is too large: the limit is {LARGEST_INPUT:,} bytes")
    # Cards are ASCII, so a wrong guess at an old encoding can spoil only a comment.
    content = read_text(data, "The input", LARGEST_INPUT, fallback="cp1252")
    if "\0" in content:
        raise ValueError("The input isn't text, or is in two encodings at once")
    if content.count("\n") > _MOST_LINES:
        raise ValueError(f"The input is too large: the limit is {_MOST_LINES:,} lines")
    lines = list(lines_of(content))
    layout = Layout(game, rules)
    is_json = lines and solvitaire.begins(lines[0])
    boards = solvitaire.read(lines) if is_json else _read_lines(lines, layout)
    deals = [Deal(layout.cards_of(board), board.line) for board in boards]
    shootme.refuse_numbered_games(lines, len(deals))
    if not deals:
        raise ValueError("The input has no deal in it")
    return deals


def _read_lines(lines: list[Line], layout: Layout) -> Iterator[Board]:
    """The formats that go line by line, which ShootMe's files mix."""
    for line in lines:
        if len(line.text) > LONGEST_TEXT:
            raise refusal(line.number, f"too long: the limit is {LONGEST_TEXT:,} characters a line")
    for stands_alone, run in groupby(lines, shootme.claims):
        if stands_alone:
            yield from shootme.read(run)
            continue
        for block in pysol.blocks(run):
            if pysol.begins(block[0]):
                yield pysol.read(block[: 1 + len(layout.columns)])
                block = block[1 + len(layout.columns) :]
            yield from text.read(block, layout)
