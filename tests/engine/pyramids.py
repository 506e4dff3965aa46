"""Positions of Pyramid, and a plain search that shares no code with the game or the kernel."""

import functools
import random

from coached import TASKS
from tables import played_on, stock_of, table

from solitaire.engine.cards import DECK
from solitaire.engine.coach.solver import ADVISE, TIDY
from solitaire.engine.games.pyramid import GAME
from solitaire.engine.games.pyramid.coach import COACHING

SPOTS = [(row, along) for row in range(7) for along in range(row + 1)]


def position(rows, stock="", waste="", recycles=0):
    """`rows` are from the apex, with "/" between them and "--" for a gap."""
    gone = " ".join(card for card in DECK if card not in f"{rows} {stock} {waste}")
    return table(GAME, places=rows, stock=stock, waste=waste, gone=gone, recycled=2 - recycles)


def dealt(deal):
    return GAME.start(GAME.shuffle(deal, {}), {})


def played(seed):
    """Each position of a game of random moves, in which most pairs are taken."""
    chance, state = random.Random(seed), dealt(seed + 1)
    while moves := GAME.moves(state):
        yield state
        move = chance.choice(moves[:-1] or moves) if chance.random() < 0.7 else moves[-1]
        state = GAME.play(state, move)
    yield state


def made_up(seed):
    """A small ending of a few ranks, in which their order matters more than in most real ones."""
    chance, cards = random.Random(seed), []
    for low, high in chance.sample(["AQ", "2J", "3T", "49", "58", "67"], chance.randint(2, 3)):
        cards += [rank + suit for suit in "cdhs"[: chance.randint(2, 4)] for rank in (low, high)]
    cards += ["K" + suit for suit in "cdhs"[: chance.randint(0, 3)]]
    chance.shuffle(cards)
    size = chance.randint(max(1, len(cards) - 24), min(8, len(cards) - 2))
    drawn, recycles = chance.randint(size, len(cards)), chance.choice((0, 0, 0, 1, 2))
    parts = cards[:size], cards[drawn:], cards[size:drawn]
    return position(*map(" ".join, parts), recycles)


def requests():
    """For the sanitizers: each a budget, a cap on memory and the bytes for the kernel."""
    for state in [*list(played(1))[::6], *map(made_up, range(40)), *map(dealt, range(2, 12))]:
        yield 20_000, 16, [COACHING.number, TIDY, *COACHING.position(state)]
    masked, unseen = COACHING.masked(dealt(1))
    for task in TASKS:
        more = unseen if task[0] >= ADVISE else []
        yield 20_000, 16, [COACHING.number, *task, *COACHING.position(masked), *more]


def _ranks(cards):
    return tuple("A23456789TJQK".index(card[0]) + 1 for card in cards)


def _successors(pyramid, stock, waste, recycles):
    taken = {spot for spot, _ in pyramid}
    at_hand = [
        ((row, along), rank)
        for (row, along), rank in pyramid
        if not {(row + 1, along), (row + 1, along + 1)} & taken
    ]
    at_hand += [("stock", rank) for rank in stock[:1]] + [("waste", rank) for rank in waste[-1:]]
    groups = [{one} for one, rank in at_hand if rank == 13]
    groups += [{one, other} for one, a in at_hand for other, b in at_hand if a < b and a + b == 13]
    for group in groups:
        rest = tuple(each for each in pyramid if each[0] not in group)
        yield rest, stock["stock" in group :], waste[:-1] if "waste" in group else waste, recycles
    if stock:
        yield pyramid, stock[1:], waste + stock[:1], recycles
    elif waste and recycles:
        yield pyramid, waste, (), recycles - 1


def can_come_down_to(state, size):
    """Whether any series of moves leaves at most so many cards in the pyramid."""

    @functools.cache
    def reaches(node):
        return len(node[0]) <= size or any(map(reaches, _successors(*node)))

    places = zip(SPOTS, pyramid_of(state), strict=True)
    pyramid = tuple((spot, *_ranks(cards)) for spot, cards in places if cards)
    return reaches((pyramid, _ranks(stock_of(state)), _ranks(state.cards["w"]), 2 - state.recycled))


def pyramid_of(state):
    return [state.cards[name] for name in state.layout.named("p")]


def after(state, moves):
    return played_on(GAME, state, moves)
