"""What the player may know of a hand of Gin Rummy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...match.seats import YOU, hand_pile, pile_name, seat_name
from ...view import button, pile, sign
from ...words import counted
from .melds import arranged, is_set, without
from .picks import DISCARDS, GIN_BUTTON, KNOCK_BUTTON, STOCK
from .rules import DISCARD, DRAW, LAST_STOCK, PASS, PLAYERS, TAKE, ways_to_begin, what_to_begin_with
from .speech import meld_name, what_to_end_with

if TYPE_CHECKING:
    from ...game import Json
    from ...match.hands import Cards
    from .rules import Gin

NORTH = 1
LAID_OFF = "Laid off"
DEADWOOD = "Deadwood"

_DEEDS = {DRAW: "drew a card", TAKE: "took the upcard", PASS: "passed"}


def _groups(hand: Gin, seat: int) -> list[tuple[str, Cards]]:
    """A seat's cards from left to right, each group with its caption."""
    spread = hand.spreads[seat] if hand.outcome else arranged(hand.held[seat])
    groups = [("Set" if is_set(meld) else "Run", meld) for meld in spread.melds]
    groups += [(LAID_OFF, spread.laid_off), (DEADWOOD, spread.deadwood)]
    return [group for group in groups if group[1]]


def _open_hand(hand: Gin, seat: int, groups: list[tuple[str, Cards]]) -> Json:
    seen = hand_pile(seat, PLAYERS, [card for _, cards in groups for card in cards], hand.ids, True)
    seen["groups"] = [len(cards) for caption, cards in groups if caption != DEADWOOD]
    pieces = {piece["card"]: piece for piece in seen["pieces"]}
    for caption, cards in groups:
        role = caption.lower() if caption in (LAID_OFF, DEADWOOD) else "in " + meld_name(cards)
        for card in cards:
            pieces[card]["role"] = role
    if hand.drawn in pieces:
        pieces[hand.drawn]["note"] = "just taken" if hand.just_taken else "just drawn"
    return seen


def _norths_beginning(hand: Gin) -> tuple[str, str]:
    """How North's latest turn began, and what the upcard was then."""
    begun = [(deed, card) for seat, deed, card in hand.deeds if seat == NORTH and deed != DISCARD]
    return begun[-1] if begun else ("", "")


def _hidden_hand(hand: Gin) -> Json:
    """An upcard that North takes shows until its next turn, for a player who looked away."""
    deed, upcard = _norths_beginning(hand)
    taken = [upcard] if deed == TAKE else []
    seen = hand_pile(NORTH, PLAYERS, without(hand.held[NORTH], taken), hand.ids)
    seen["pieces"] += [{"id": hand.ids[card], "card": card, "note": "just taken"} for card in taken]
    return seen


def table(hand: Gin) -> Json:
    ids, is_ours = hand.ids, hand.turn == YOU and not hand.outcome
    ways = ways_to_begin(hand) if is_ours and not hand.drawn else []
    stock = pile(STOCK, "stock", [ids[card] for card in hand.stock][::-1], (), 0)
    stock["note"] = counted(len(hand.stock), "card")
    thrown = [ids[card] for card in hand.discards]
    piles = [stock, pile(DISCARDS, "discards", thrown, hand.discards, int(ways == [DRAW, TAKE]))]
    signs = []
    for seat in range(PLAYERS):
        if seat != YOU and not hand.outcome:
            piles.append(_hidden_hand(hand))
            continue
        groups = _groups(hand, seat)
        piles.append(_open_hand(hand, seat, groups))
        for place, (caption, _) in enumerate(groups if hand.outcome else []):
            signs.append(sign(f"{pile_name(seat, PLAYERS)}-{place}", caption))
    if PASS in ways:
        buttons = [button(DISCARDS, "Take it"), button(PASS, "Pass")]
    else:
        labels = ((DISCARDS, "Discard"), (KNOCK_BUTTON, "Knock"), (GIN_BUTTON, "Gin!"))
        buttons = [button(name, label, True) for name, label in labels] if hand.drawn else []
    return {"piles": piles, "signs": signs, "buttons": buttons, "prompt": _prompt(hand)}


def _prompt(hand: Gin) -> str:
    if not hand.drawn:
        return what_to_begin_with(hand)
    return ("Last turn. " if len(hand.stock) == LAST_STOCK else "") + what_to_end_with(hand)


def standing(hand: Gin, seat: int) -> str:
    if hand.outcome:
        return f"deadwood {hand.spreads[seat].count}"
    if seat == YOU:
        return f"deadwood {arranged(hand.held[seat]).count}"
    return _DEEDS.get(_norths_beginning(hand)[0]) or counted(len(hand.held[seat]), "card")


def text(hand: Gin) -> str:
    def line(seat: int) -> str:
        deed, upcard = _norths_beginning(hand)
        known: list[tuple[str, Cards]] = [("Holds", (upcard,))] if deed == TAKE else []
        groups = _groups(hand, seat) if seat == YOU or hand.outcome else known
        cards = "".join([f" {caption}: {' '.join(cards)}." for caption, cards in groups])
        return f"{seat_name(seat, PLAYERS)}: {standing(hand, seat)}.{cards}"

    middle = f"Stock: {len(hand.stock)}. Discards: " + (" ".join(hand.discards) or "none")
    return "\n".join([line(NORTH), middle, line(YOU)])
