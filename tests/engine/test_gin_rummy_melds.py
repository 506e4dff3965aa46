"""Least deadwood and lay-offs, against a search that shares no code with the game."""

import random
from functools import cache
from itertools import combinations

import pytest

from solitaire.engine.cards import DECK, RANK, SUIT
from solitaire.engine.games.gin_rummy import melds


def cards(text):
    return tuple(text.split())


def points(held):
    return sum(min(RANK[card], 10) for card in held)


def is_meld(group):
    ranks = sorted(RANK[card] for card in group)
    is_run = len({SUIT[card] for card in group}) == 1 and ranks[-1] - ranks[0] == len(ranks) - 1
    return len(group) >= 3 and (is_run or ranks[0] == ranks[-1])


@cache
def least(held):
    """The first card is deadwood, or is in a meld. A longer run is two of these end to end."""
    if not held:
        return 0
    first, rest = held[0], held[1:]
    near = [card for card in rest if card[0] == first[0] or card[1] == first[1]]
    groups = [each for size in (2, 3, 4) for each in combinations(near, size)]
    ways = [least(without(rest, each)) for each in groups if is_meld((first, *each))]
    return min([points([first]) + least(rest), *ways])


def without(held, gone):
    return tuple(card for card in held if card not in gone)


@cache
def least_laying_off(held, table):
    """Lays cards off one at a time, in every order."""
    ways = [
        least_laying_off(without(held, [card]), table - {meld} | {meld | {card}})
        for card in held
        for meld in table
        if is_meld(meld | {card})
    ]
    return min([least(held), *ways])


def crowded(chance, count, widths=(6, 7, 9, 13)):
    """From few ranks, so that melds abound and overlap."""
    width = chance.choice(widths)
    lowest = 4 * chance.randint(0, 13 - width)
    return tuple(chance.sample(DECK[lowest : lowest + 4 * width], count))


def test_melds_are_arranged_for_least_deadwood():
    chance, counts = random.Random(1), set()
    for _ in range(300):
        held = crowded(chance, 11, (3, 4, 5, 7, 13))
        spread = melds.arranged(held)
        assert spread.count == points(spread.deadwood) == least(held) == melds.least_deadwood(held)
        assert all(map(is_meld, spread.melds))
        assert sorted(sum(spread.melds, spread.deadwood)) == sorted(held)
        by_discard = {card: least(without(held, [card])) for card in held}
        assert melds.deadwood_by_discard(held) == by_discard
        counts.add(len(spread.melds))
    assert counts == {0, 1, 2, 3}


def test_the_defenders_melds_and_lay_offs_together_leave_least_deadwood():
    chance, laid_off = random.Random(2), 0
    for _ in range(300):
        dealt = crowded(chance, 20)
        against, held = melds.arranged(dealt[:10]).melds, dealt[10:]
        spread = melds.defended(held, against)
        assert spread.count == least_laying_off(held, frozenset(map(frozenset, against)))
        assert sorted(sum(spread.melds, spread.deadwood + spread.laid_off)) == sorted(held)
        assert all(map(is_meld, spread.melds))
        laid_off += len(spread.laid_off)
    assert laid_off > 100


@pytest.mark.parametrize(
    ("held", "deadwood"),
    [
        ("Ac 2c 3c Qh Kh Ah", 21),
        ("Ks As 2s", 13),
        ("7c 7d 7h 8h 9h", 14),
        ("7c 7d 7h 7s 8h 9h", 0),
    ],
)
def test_aces_are_low_and_no_card_is_in_two_melds(held, deadwood):
    assert melds.arranged(cards(held)).count == deadwood


def test_of_equal_arrangements_the_knocker_shows_the_one_with_fewest_openings():
    held = cards("4c 5c 6c 4d 5d 6d 4h 5h 6h")
    assert all(map(melds.is_set, melds.arranged(held).melds))
    buried = cards("3c 7c 3d 7d 3h")
    assert not any(map(melds.is_set, melds.arranged(held, buried).melds))


@pytest.mark.parametrize(
    ("held", "laid_off", "deadwood"),
    [
        ("7h 8h 3h Ks", "3h 7h 8h Ks", ""),
        ("8h 2h", "", "2h 8h"),
        # The seven is worth more in the defender's own set, even if that strands the eight.
        ("7h 8h 7c 7d", "", "8h"),
        ("7h 8h 7c 7d 7s", "7h 8h", ""),
    ],
)
def test_lay_offs_chain_along_a_run_and_give_way_to_a_better_meld(held, laid_off, deadwood):
    spread = melds.defended(cards(held), [cards("4h 5h 6h"), cards("Kc Kd Kh")])
    assert (spread.laid_off, spread.deadwood) == (cards(laid_off), cards(deadwood))
