"""A hand of Gin Rummy in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME, RANK, RANK_NAMES
from ...match.seats import YOU, does
from ...words import joined
from .melds import arranged, is_set
from .rules import DRAW, KNOCK_LIMIT, PASS, PLAYERS, TAKE, card_in, choices

if TYPE_CHECKING:
    from ...match.hands import Cards
    from .melds import Spread
    from .rules import Gin


def meld_name(meld: Cards) -> str:
    """Such as "three sixes" and "five to eight of clubs"."""
    rank = RANK_NAMES[RANK[meld[0]]]
    if is_set(meld):
        return f"{RANK_NAMES[len(meld)]} {rank}{'es' if rank == 'six' else 's'}"
    return f"{rank} to {NAME[meld[-1]]}"


def what_to_end_with(hand: Gin) -> str:
    least = min(choices(hand.held[hand.turn], hand.just_taken).values())
    if least > KNOCK_LIMIT:
        return "Choose a card to discard"
    return f"You can knock with {least}: choose a discard" if least else "Gin! Choose your discard"


def narrate(before: Gin, move: str, after: Gin) -> str:
    seat = before.turn
    if move == PASS:
        return f"{does(seat, PLAYERS, 'pass')} the {NAME[before.discards[-1]]}."
    if move == DRAW and seat != YOU:
        return does(seat, PLAYERS, "draw") + " from the stock."
    if move in (DRAW, TAKE):
        drew = f"{does(seat, PLAYERS, move)} the {NAME[after.drawn]}"
        return drew + (_how_it_fits(after) if seat == YOU else ".")
    said = [f"{does(seat, PLAYERS, 'discard')} the {NAME[card_in(move)]}."]
    if after.outcome:
        said += [_shown(each, after.spreads[each]) for each in (seat, 1 - seat)]
    elif seat == YOU:
        said.append(f"Deadwood {arranged(after.held[YOU]).count}.")
    return " ".join(said)


def _how_it_fits(hand: Gin) -> str:
    made = [
        ", making " + meld_name(meld)
        for meld in arranged(hand.held[YOU]).melds
        if hand.drawn in meld
    ]
    return f"{''.join(made)}. {what_to_end_with(hand)}."


def _shown(seat: int, spread: Spread) -> str:
    melds = joined([meld_name(meld) for meld in spread.melds] or ["no melds"])
    said = f"{does(seat, PLAYERS, 'show')} {melds}."
    if spread.laid_off:
        cards = joined(["the " + NAME[card] for card in spread.laid_off])
        said += f" {does(seat, PLAYERS, 'lay')} off {cards}."
    return said
