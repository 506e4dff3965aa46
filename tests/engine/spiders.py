"""Late positions of Spider, and a plain search of them that shares nothing with the product."""

import itertools
import random

import tables
from coached import TASKS, request_for

import solitaire
from solitaire.engine.cards import RANK, RANKS
from solitaire.engine.coach.solver import ADVISE
from solitaire.engine.games.spider import GAME
from solitaire.engine.games.spider.coach import COACHING

SUIT = " ".join(rank + "s" for rank in RANKS) + " "


def table(*columns, stock="", rest="", finished=None):
    """Unless it is said how many runs are finished, they make up the two decks."""
    cards = len(" ".join([*columns, stock]).replace("|", " ").split())
    gone = SUIT * ((104 - cards) // 13 if finished is None else finished)
    return tables.table(GAME, *columns, stock=stock, rest=rest, gone=gone, rules={"suits": 4})


def late_position(seed):
    """Five to seven runs are left, shuffled over all the columns, and at times a last deal."""
    chance = random.Random(seed)
    suits = chance.choice(("sssssss", "shshshs", "shdcshd"))[: chance.randint(5, 7)]
    cards = [rank + suit for suit in suits for rank in RANKS]
    chance.shuffle(cards)
    stock = [cards.pop() for _ in range(10 * (seed % 2 == 0))]
    piles = [cards[column::10] for column in range(10)]
    for pile in piles:
        pile.insert(chance.randrange(len(pile)), "|")
    return table(*map(" ".join, piles), stock=" ".join(stock))


def _is_run(cards):
    return all(
        RANK[upper] == RANK[lower] - 1 and upper[1] == lower[1]
        for lower, upper in itertools.pairwise(cards)
    )


def _settled(down, up):
    if len(up) >= 13 and _is_run(up[-13:]):
        up = up[:-13]
    return (down, up) if up else (down[:-1], down[-1:])


def _children(columns, stock):
    if stock and all(up for _, up in columns):
        dealt = zip(columns, stock, strict=False)
        yield tuple(_settled(down, (*up, card)) for (down, up), card in dealt), stock[10:]
    for source, (down, up) in enumerate(columns):
        for start in reversed(range(len(up))):
            if not _is_run(up[start:]):
                break
            for target, (under, top) in enumerate(columns):
                if target != source and (not top or RANK[top[-1]] == RANK[up[start]] + 1):
                    after = list(columns)
                    after[source] = _settled(down, up[:start])
                    after[target] = _settled(under, top + up[start:])
                    yield tuple(after), stock


def can_be_won(state, most):
    """By trying every move. None if there are more than `most` positions."""
    piles = zip(state.columns(), state.hidden.values(), strict=True)
    start = tuple((cards[:down], cards[down:]) for cards, down in piles), state.talon()
    seen, waiting = {start}, [start]
    while waiting and len(seen) <= most:
        columns, stock = waiting.pop()
        if not stock and not any(up for _, up in columns):
            return True
        fresh = [child for child in _children(columns, stock) if child not in seen]
        seen.update(fresh)
        waiting += fresh
    return None if waiting else False


def requests():
    """For the sanitizers."""
    for seed in range(16):
        yield 3000, 16, request_for(GAME, late_position(seed))
    for suits in (1, 2, 4):
        yield (
            20_000,
            16,
            request_for(GAME, solitaire.new("spider", deal=1, suits=suits)._history.state),
        )
    masked, unseen = COACHING.masked(late_position(4))
    for task in TASKS:
        state = GAME.play(masked, "deal") if task[0] > ADVISE else masked
        more = unseen if task[0] >= ADVISE else []
        yield 20_000, 16, [COACHING.number, *task, *COACHING.position(state), *more]
