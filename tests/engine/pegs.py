"""Positions of Peg Solitaire, and a plain search that shares no code with the game."""

import functools
import random

from coached import request_for

import solitaire
from solitaire.engine.coach.solver import TIDY

SQUARE = [(x, y) for y in range(7) for x in range(7)]
HOLES = {
    "english": [(x, y) for x, y in SQUARE if 2 <= x <= 4 or 2 <= y <= 4],
    "european": [(x, y) for x, y in SQUARE if abs(x - 3) + abs(y - 3) <= 4],
    "triangle": [(x, y) for x, y in SQUARE if x <= y <= 4],
}


def names(board):
    return [f"{'abcdefg'[x]}{y + 1}" for x, y in HOLES[board]]


def problem(cards, board="english"):
    return solitaire.new("peg", board=board, cards=cards)


def pegs_of(game):
    return sorted(game._history.state.pegs)


@functools.cache
def lines_of_three(board):
    """Each jump, as the bits of the two pegs that it needs and of the hole."""
    bits = {hole: 1 << place for place, hole in enumerate(HOLES[board])}
    ways = [(1, 0), (0, 1)] + [(1, 1)] * (board == "triangle")
    return [
        (bits[x, y] | bits[x + dx, y + dy], bits[x + 2 * dx, y + 2 * dy])
        for x, y in bits
        for dx, dy in ways + [(-dx, -dy) for dx, dy in ways]
        if (x + 2 * dx, y + 2 * dy) in bits
    ]


@functools.cache
def _ends(board, pegs):
    found = pegs if pegs.bit_count() == 1 else 0
    for pair, hole in lines_of_three(board):
        if pegs & (pair | hole) == pair:
            found |= _ends(board, pegs ^ pair ^ hole)
    return found


def ends(board, pegs):
    """Every hole in which the last peg can be left."""
    holes = names(board)
    found = _ends(board, sum(1 << holes.index(peg) for peg in pegs))
    return [hole for place, hole in enumerate(holes) if found >> place & 1]


def late(board, count, chance):
    """So many pegs, one random jump on from a position that can be won."""
    holes = names(board)
    while True:
        pegs = 1 << chance.randrange(len(holes))
        for _ in range(count):
            back = [a | b for a, b in lines_of_three(board) if pegs & (a | b) == b]
            pegs ^= chance.choice(back or [0])
        onward = [a | b for a, b in lines_of_three(board) if pegs & (a | b) == a]
        if pegs.bit_count() == count + 1:
            pegs ^= chance.choice(onward)
            return [hole for place, hole in enumerate(holes) if pegs >> place & 1]


def requests():
    """For the sanitizers: each a budget, a cap on memory and the bytes for the kernel."""
    for board in HOLES:
        game, chance = solitaire.new("peg", board=board), random.Random(3)
        while moves := game.moves():
            if len(game.history) % 3 == 0:
                yield 30_000, 16, request_for(game._history.game, game._history.state, TIDY)
            game.play(chance.choice(moves))
