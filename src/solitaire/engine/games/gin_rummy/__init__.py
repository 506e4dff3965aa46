"""Gin Rummy as the player sees, hears and touches it. Begin with rules.py."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import IllegalMove
from ...match import BY_LEVEL, LEVEL, Match, house_rule, length
from ...match.hands import YOU
from ...match.piles import (
    DISCARDS,
    HAND,
    STOCK,
    hand_pile,
    orders,
    pile_name,
    recalled_discards,
    stock_and_discards,
)
from ...options import Variants
from ...view import button, sign
from ...words import lines, say, sentences
from . import opponent
from .melds import arranged, is_set, least_deadwood, meld_name, without
from .rules import (
    DISCARD,
    DRAW,
    KNOCK,
    LAST_STOCK,
    PASS,
    TAKE,
    GinHand,
    card_in,
    discard_options,
)
from .sight import Sight

if TYPE_CHECKING:
    from ...game import Json, Pick
    from ...match.hands import Cards
    from ...words import Message

NORTH = 1
# The button named DISCARDS does the same as touching that pile.
KNOCK_BUTTON = "knock"
GIN_BUTTON = "gin"


class GinRummy(Match):
    name = "gin-rummy"
    title = say("gin-rummy")
    variants = Variants(
        say("gin-rules"),
        BY_LEVEL,
        (LEVEL, length(50, 100, 150, 250), house_rule("oklahoma", say("gin-rule-oklahoma"))),
    )
    deal = GinHand
    sight = Sight
    opponent = opponent

    def hand_view(self, hand: GinHand) -> Json:
        options = hand.draw_options() if hand.turn == YOU and not hand.outcome else []
        piles = stock_and_discards(hand, hand.stock, hand.discards, int(options == [DRAW, TAKE]))
        is_shown = hand.outcome or hand.is_open
        piles.append(_open_hand(hand, YOU))
        piles.append(_open_hand(hand, NORTH) if is_shown else _hidden_hand(hand))
        signs = [
            sign(f"{pile_name(hand, seat)}-{place}", say("gin-group", kind=kind))
            for seat in ((YOU, NORTH) if hand.outcome else ())
            for place, (kind, _) in enumerate(_groups(hand, seat))
        ]
        if hand.has_rule("oklahoma") and not hand.outcome:
            signs.append(sign("limit", say("gin-limit", most=hand.limit, doubled=hand.is_doubled)))
        buttons = []
        if PASS in options:
            buttons = [button(DISCARDS, say("gin-take-it")), button(PASS, say("gin-pass-button"))]
        elif hand.drawn:
            buttons = [
                button(DISCARDS, say("gin-discard-button"), True),
                button(KNOCK_BUTTON, say("gin-knock-button"), True),
                button(GIN_BUTTON, say("gin-gin-button"), True),
            ]
        prompt = hand.how_to_draw()
        if hand.drawn and hand.turn == YOU:
            last_turn = say("gin-last-turn") if len(hand.stock) == LAST_STOCK else None
            prompt = sentences(last_turn, _how_to_discard(hand))
        seen = {"piles": piles, "signs": signs, "buttons": buttons, "prompt": prompt}
        return dict(seen, recall=recalled_discards(hand.discards))

    def hand_text(self, hand: GinHand) -> Message:
        def row(seat: int, groups: list[tuple[str, Cards]]) -> Message:
            parts = [say("gin-text-seat", seat=hand.seats[seat], note=self.seat_note(hand, seat))]
            for kind, cards in groups:
                caption = say("gin-group", kind=kind)
                parts.append(say("gin-text-group", caption=caption, cards=" ".join(cards)))
            return sentences(*parts)

        action, upcard = _norths_last_draw(hand)
        known: list[tuple[str, Cards]] = [("known", (upcard,))] if action == TAKE else []
        count, discards = len(hand.discards), " ".join(hand.discards)
        return lines(
            row(NORTH, _groups(hand, NORTH) if hand.outcome else known),
            say("gin-text-piles", stock=len(hand.stock), count=count, discards=discards),
            row(YOU, _groups(hand, YOU)),
        )

    def seat_note(self, hand: GinHand, seat: int) -> Message:
        if hand.outcome or hand.is_open or seat == YOU:
            count = hand.spreads[seat].count if hand.outcome else least_deadwood(hand.held[seat])
            return say("gin-seat-deadwood", deadwood=count)
        action = _norths_last_draw(hand)[0]
        if action:
            return say("gin-seat-action", action=action)
        return say("match-cards", count=len(hand.held[seat]))

    def list_move(self, hand: GinHand, move: str) -> tuple[list[Pick], Message]:
        card = card_in(move) if hand.drawn else hand.discards[-1]
        picks: list[Pick]
        if move == DRAW:
            picks, words = [STOCK], say("match-draw")
        elif move == TAKE:
            # While the first upcard is on offer, a button takes it too.
            picks = [DISCARDS if PASS in hand.draw_options() else hand.ids[card]]
            words = say("gin-take", card=card)
        elif move == PASS:
            picks, words = [PASS], say("gin-pass", card=card)
        elif move == card:
            picks, words = [hand.ids[card], DISCARDS], say("gin-discard", card=card)
        elif _makes_gin(hand, card):
            picks, words = [hand.ids[card], GIN_BUTTON], say("gin-go-gin", card=card)
        else:
            picks, words = [hand.ids[card], KNOCK_BUTTON], say("gin-knock", card=card)
        return picks, words

    def narrate_move(self, before: GinHand, move: str, after: GinHand) -> Message:
        seat, name = before.turn, before.seats[before.turn]
        if move == PASS:
            return say("gin-passes", seat=name, card=before.discards[-1])
        if move == DRAW and seat != YOU:
            return say("gin-draws", seat=name)
        if move == TAKE and seat != YOU:
            return say("gin-takes", seat=name, card=after.drawn)
        if move in (DRAW, TAKE):
            said = say("gin-you-draw", action=move, card=after.drawn)
            for meld in arranged(after.held[YOU]).melds:
                if after.drawn in meld:
                    said = say("gin-you-meld", action=move, card=after.drawn, meld=meld_name(meld))
            return sentences(said, say("sentence", words=_how_to_discard(after)))
        parts = [say("gin-discards", seat=name, card=card_in(move))]
        for each in (seat, 1 - seat) if after.outcome else ():
            name, spread = after.seats[each], after.spreads[each]
            melds = [meld_name(meld) for meld in spread.melds]
            parts.append(say("gin-shows", seat=name, count=len(melds), melds=melds))
            if spread.laid_off:
                parts.append(say("gin-lays-off", seat=name, cards=list(spread.laid_off)))
        if seat == YOU and not after.outcome:
            parts.append(say("gin-deadwood", deadwood=least_deadwood(after.held[YOU])))
        return sentences(*parts)

    def read_picks(self, hand: GinHand, picks: list[Pick]) -> str:
        first, last = picks[0], picks[-1]
        knocks = last in (KNOCK_BUTTON, GIN_BUTTON)
        if last == PASS:
            return PASS
        for card in hand.held[YOU]:
            if hand.ids[card] == first and (knocks or last in (first, DISCARDS)):
                return KNOCK + card if knocks else card
        if first == STOCK:
            return DRAW
        if hand.drawn:
            raise IllegalMove(say("gin-pick-discard-first") if knocks else say("gin-pick-a-card"))
        on_discards = first == DISCARDS or first in [hand.ids[card] for card in hand.discards]
        if on_discards and last in (first, HAND):
            return TAKE
        raise IllegalMove(hand.how_to_draw())

    def quick_move(self, hand: GinHand, piece: int) -> str:
        """A discard. One that makes gin declares it, as nothing could be better."""
        move = self.read_picks(hand, [piece])
        return KNOCK + move if hand.drawn and _makes_gin(hand, move) else move


def _makes_gin(hand: GinHand, discard: str) -> bool:
    return least_deadwood(without(hand.held[YOU], (discard,))) == 0


def _how_to_discard(hand: GinHand) -> Message:
    least = min(discard_options(hand.held[YOU], hand.just_taken).values())
    return say("gin-to-discard") if least > hand.limit else say("gin-can-knock", deadwood=least)


def _groups(hand: GinHand, seat: int) -> list[tuple[str, Cards]]:
    """A seat's cards from left to right, each group with its kind."""
    spread = hand.spreads[seat] if hand.outcome else arranged(hand.held[seat])
    groups = [("set" if is_set(meld) else "run", meld) for meld in spread.melds]
    groups += [("laid-off", spread.laid_off), ("deadwood", spread.deadwood)]
    return [group for group in groups if group[1]]


def _open_hand(hand: GinHand, seat: int) -> Json:
    groups = _groups(hand, seat)
    seen = hand_pile(hand, seat, [card for _, cards in groups for card in cards], True)
    seen["groups"] = [len(cards) for kind, cards in groups if kind != "deadwood"]
    if seat == YOU and not hand.outcome:
        seen["orders"] = orders(hand, dict(groups).get("deadwood", ()))
    pieces = {piece["card"]: piece for piece in seen["pieces"]}
    for kind, cards in groups:
        is_meld = kind in ("set", "run")
        role = say("gin-in", meld=meld_name(cards)) if is_meld else say("gin-unmelded", kind=kind)
        for card in cards:
            pieces[card]["role"] = role
    if hand.drawn in pieces:
        pieces[hand.drawn]["note"] = say("gin-new-card", action=hand.actions[-1][1])
    return seen


def _hidden_hand(hand: GinHand) -> Json:
    """An upcard that North takes shows until its next turn, for a player who looked away."""
    action, upcard = _norths_last_draw(hand)
    taken = [upcard] if action == TAKE else []
    seen = hand_pile(hand, NORTH, without(hand.held[NORTH], taken))
    note = say("gin-new-card", action=TAKE)
    seen["pieces"] += [{"id": hand.ids[card], "card": card, "note": note} for card in taken]
    return seen


def _norths_last_draw(hand: GinHand) -> tuple[str, str]:
    """How North's latest turn began, and what the upcard was then."""
    draws = [(did, card) for seat, did, card in hand.actions if seat == NORTH and did != DISCARD]
    return draws[-1] if draws else ("", "")


GAME = GinRummy()
