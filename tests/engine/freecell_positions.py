"""FreeCell positions for tests: written out, reached by play, or made up at random."""

import random

from coached import request_for

from solitaire.engine.cards import DECK, RANK, SUIT
from solitaire.engine.coach.solver import GRADE, SOLVE, TIDY
from solitaire.engine.games.freecell import GAME
from solitaire.engine.games.freecell.state import CELLS, COLUMNS, State
from solitaire.engine.tableau.building import BUILDERS
from solitaire.engine.tableau.setup import Setup

LOST_DEALS = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)


def _state(columns, cells, homes):
    columns = [*map(tuple, columns), *[()] * COLUMNS][:COLUMNS]
    cells = [*cells, *[""] * CELLS][:CELLS]
    return State(Setup(list(DECK)), tuple(columns), tuple(cells), tuple(homes))


def position(*columns, cells="", home=""):
    """Only the cards that matter. `home` is each foundation's top card."""
    tops = {SUIT[card]: RANK[card] for card in home.split()}
    return _state(map(str.split, columns), cells.split(), [tops.get(suit, 0) for suit in range(4)])


def dealt(deal):
    return GAME.start(GAME.shuffle(deal, {}), {})


def made_up(seed):
    """A cramped late position, with uneven foundations and columns, and some runs."""
    chance = random.Random(seed)
    homes = [chance.randrange(7) for _ in range(4)]
    cards = [card for card in DECK if RANK[card] > homes[SUIT[card]]]
    # Low cards tend to lie deep.
    cards.sort(key=lambda card: chance.gauss(-RANK[card], 4))
    cells = [cards.pop(0) for _ in range(chance.choice((2, 3, 4, 4)))]
    columns = [[] for _ in range(COLUMNS)]
    while cards:
        column = chance.choice([each for each in columns if not each] or columns)
        column.append(cards.pop())
        while chance.random() < 0.3 and (fits := [c for c in BUILDERS[column[-1]] if c in cards]):
            column.append(cards.pop(cards.index(chance.choice(fits))))
    return _state(columns, cells, homes)


def requests():
    """For the sanitizers: each as a budget, a cap on memory, and its bytes."""
    one_column = _state([DECK], [], [0] * 4)
    for state in [
        *map(made_up, range(30)),
        dealt(781948),
        one_column,
        position(home="Kc Kd Kh Ks"),
    ]:
        yield 20_000, 16, request_for(GAME, state, SOLVE)
    for state in (made_up(1), dealt(617), _state([DECK[::-1]], [], [0] * 4)):
        yield 20_000, 16, request_for(GAME, state, TIDY)
        yield 20_000, 16, request_for(GAME, state, GRADE)
