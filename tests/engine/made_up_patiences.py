"""Descriptions drawn at random, each with a position so small that every move can be tried."""

import random

from coached import TASKS
from described import GAMES, Described
from tables import where

from solitaire.engine.cards import DECK, RANKS, SUITS
from solitaire.engine.coach.solver import TIDY
from solitaire.engine.patience import columns
from solitaire.engine.patience.cells import Cells
from solitaire.engine.patience.climbing import ClimbingWaste
from solitaire.engine.patience.deals import Deals
from solitaire.engine.patience.foundations import ANY_ONE, Foundations
from solitaire.engine.patience.general import GeneralCoaching
from solitaire.engine.patience.peaks import Peaks
from solitaire.engine.patience.reserve import Reserve
from solitaire.engine.patience.stock import Stock, Waste
from solitaire.engine.patience.whole_suits import WholeSuits

BUILDS = [columns.ALTERNATE_COLOURS, columns.IN_SUIT, columns.ANY_SUIT]
LIFTS = [columns.ONE_CARD, columns.RUN, columns.RUN_IN_SUIT, columns.ANY_GROUP]
FILLS = [columns.ANY_CARD, columns.KINGS, columns.NOTHING]


def made_up(seed):
    """A game, and a position in it."""
    chance = random.Random(seed)
    goal, piles, cards = chance.choice([_homes] * 5 + [_suits, _climb])(chance)
    kinds, count = [goal], chance.randint(2, 4)
    if isinstance(goal, ClimbingWaste):
        kinds.append(Stock())
        piles["s"] = _take(cards, chance.randint(0, 4))
        if chance.random() < 0.5:
            kinds.append(Peaks(((2, 6), (1, 3, 5, 7), (0, 2, 4, 6, 8)), face_down=True))
            piles |= {f"p{number}": _take(cards, 1) for number in range(1, 12)}
            return _arranged(kinds, piles, chance)
        kinds.append(
            columns.Columns((1,) * count, columns.NOTHING, columns.ONE_CARD, columns.NOTHING)
        )
    else:
        kinds += _feeders(chance, piles, cards)
        rules = [chance.choice(each) for each in (BUILDS, LIFTS, FILLS)]
        kinds.append(columns.Columns((1,) * count, *rules, wraps=chance.random() < 0.2))
    for place, card in enumerate(cards):
        piles.setdefault(f"t{place + 1 if place < count else chance.randint(1, count)}", []).append(
            card
        )
    return _arranged(kinds, piles, chance)


def _take(cards, count):
    return [cards.pop() for _ in range(min(count, len(cards)))]


def _homes(chance):
    decks, first = chance.choice([1, 1, 1, 2]), chance.choice([0, 0, 0, chance.randrange(13)])
    goal = Foundations(decks, chance.random() < 0.25, ANY_ONE if first else "")
    piles, cards = {}, []
    for suit in SUITS:
        order = [rank + suit for rank in RANKS[first:] + RANKS[:first]]
        sizes = sorted((13 - chance.randint(0, 5 // decks + 1) for _ in range(decks)), reverse=True)
        for name, size in zip(("f" + suit, f"f{suit}2"), sizes, strict=False):
            piles[name] = order[:size]
            cards += order[size:]
    cards.sort(key=lambda card: chance.gauss((RANKS.index(card[0]) - first) % 13, 3))
    return goal, piles, cards


def _suits(chance):
    """Mostly in order, or nearly none could be won."""
    suits = chance.choice(["s", "s", "ss", "sh"])
    cards = [rank + suit for suit in suits for rank in RANKS]
    cards.sort(key=lambda card: chance.gauss(-RANKS.index(card[0]), 1.5))
    return WholeSuits(len(suits), "s"), {}, cards


def _climb(chance):
    ranks = (RANKS * 2)[chance.randrange(13) :][: chance.randint(4, 6)]
    cards = chance.sample([card for card in DECK if card[0] in ranks], 16)
    return ClimbingWaste(chance.random() < 0.5), {"w": _take(cards, 1)}, cards


def _feeders(chance, piles, cards):
    def some(most):
        chosen = chance.sample(
            range(len(cards)), max(0, min(chance.randint(1, most), len(cards) - 4))
        )
        return [cards.pop(place) for place in sorted(chosen, reverse=True)]

    kinds, roll = [], chance.random()
    if chance.random() < 0.2:
        kinds.append(Cells(chance.randint(1, 2)))
    if chance.random() < 0.2:
        kinds.append(Reserve(1))
        piles["r"] = some(3)
    if roll < 0.35:
        kinds += [Stock(chance.choice([1, 2, 3]), chance.choice([0, 1, None])), Waste()]
        piles["w"], piles["s"] = some(3), some(5)
        chance.shuffle(piles["s"])
    elif roll < 0.6:
        kinds.append(Deals(onto_gaps=chance.random() < 0.6))
        piles["s"] = some(6)
        chance.shuffle(piles["s"])
    return kinds


def _arranged(kinds, piles, chance):
    game = Described(*kinds)
    position = game.layout({}).arrange(piles)
    for name in position.hidden if chance.random() < 0.4 else ():
        position.hidden[name] = chance.randrange(len(position.cards[name]) or 1)
    while sequel := position.layout.follow_up(position):
        position = sequel[2]
    return game, position


def can_be_won(game, position, most):
    """By trying every move that the rules list. None if there are more than `most` positions."""

    def key(each):
        return where(each), each.layout.stock and each.layout.stock.recycles_left(each)

    seen, waiting = {key(position)}, [position]
    while waiting and len(seen) <= most:
        position = waiting.pop()
        if position.layout.goal.is_won(position):
            return True
        for move in game.moves(position):
            after = game.play(position, move)
            if key(after) not in seen:
                seen.add(key(after))
                waiting.append(after)
    return None if waiting else False


def requests():
    """For the sanitizers: each as a budget, a cap on memory, and its bytes."""
    for game, position in map(made_up, range(40)):
        yield 500, 16, [GeneralCoaching.number, TIDY, *GeneralCoaching(game).position(position)]
    for name in ("canfield", "scorpion", "tripeaks"):
        game, coaching = GAMES[name], GeneralCoaching(GAMES[name])
        masked, unseen = coaching.masked(game.start(game.shuffle(1, {}), {}))
        for task in TASKS:
            yield 3000, 16, [coaching.number, *task, *coaching.request(masked, unseen)]
