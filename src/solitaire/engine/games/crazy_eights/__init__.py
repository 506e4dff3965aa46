"""Crazy Eights as the player sees, hears and touches it. Begin with rules.py."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import ACE, RANK, SUITS
from ...errors import IllegalMove
from ...match import CASUAL, EXPERT, LEVEL, Match, house_rule
from ...match.hands import YOU
from ...match.piles import (
    HAND,
    STOCK,
    by_suit,
    hand_pile,
    orders,
    recalled_discards,
    stock_and_discards,
)
from ...options import Option, Variants
from ...view import button, sign
from ...words import lines, say, sentences
from . import opponent
from .rules import DRAW, EIGHT, QUEEN, EightsHand, count, names_a_suit

if TYPE_CHECKING:
    from ...game import Json, Pick
    from ...words import Message

SUIT_BUTTONS = ("clubs", "diamonds", "hearts", "spades")


class CrazyEights(Match):
    name = "crazy-eights"
    title = say("crazy-eights")
    variants = Variants(
        say("eights-rules"),
        presets=(
            (say("eights-two-players"), {"players": 2}),
            (say("eights-three-players"), {"players": 3, "level": CASUAL}),
            (say("eights-four-players"), {"players": 4}),
            (say("eights-expert"), {"players": 2, "level": EXPERT}),
        ),
        options=(
            Option("players", say("eights-players"), (2, 3, 4), default=2),
            LEVEL,
            Option("drawing", say("eights-drawing"), ("need", "choice"), "need", added=True),
            house_rule("actions", say("eights-rule-actions")),
        ),
    )
    deal = EightsHand
    sight = opponent.Sight
    opponent = opponent

    def hand_view(self, hand: EightsHand) -> Json:
        is_over = hand.outcome is not None
        piles = stock_and_discards(hand, hand.stock, hand.discards)
        for seat, cards in enumerate(hand.held):
            piles.append(hand_pile(hand, seat, by_suit(cards), is_over))
        piles[2 + YOU]["orders"] = orders(hand, hand.held[YOU])
        suits = [say("eights-suit", suit=suit) for suit in SUITS]
        is_named = RANK[hand.discards[-1]] == EIGHT and not is_over
        must_draw = hand.turn == YOU and not (hand.playable() or hand.owed)
        signs = [sign("suit", suits[hand.suit], lit=True)] if is_named else []
        if hand.owed and not is_over:
            signs = [sign("suit", say("eights-owed", count=hand.owed), lit=True)]
        if hand.has_rule("actions") and len(hand.held) > 2 and not is_over:
            signs.append(sign("way", say("eights-way", left=hand.way == 1)))
        return {
            "piles": piles,
            "signs": signs,
            "recall": recalled_discards(hand.discards),
            "buttons": [button(name, label, True) for name, label in zip(SUIT_BUTTONS, suits)],
            "prompt": say("eights-must-draw") if must_draw else _what_fits(hand),
        }

    def hand_text(self, hand: EightsHand) -> Message:
        rows = [
            say("match-row", seat=hand.seats[seat], holds=self.seat_note(hand, seat))
            for seat in range(YOU + 1, len(hand.held))
        ]
        top, suit = hand.discards[-1], SUITS[hand.suit]
        rows.append(say("eights-text", top=top, suit=suit, stock=len(hand.stock)))
        rows.append(say("match-row", seat="you", holds=" ".join(by_suit(hand.held[YOU]))))
        return lines(*rows)

    def seat_note(self, hand: EightsHand, seat: int) -> Message:
        cards = hand.held[seat]
        if not hand.outcome:
            return say("match-cards", count=len(cards))
        return say("eights-holds", points=count(cards)) if cards else say("eights-went-out")

    def list_move(self, hand: EightsHand, move: str) -> tuple[list[Pick], Message]:
        if move == DRAW:
            return [STOCK], say("eights-pay", count=hand.owed) if hand.owed else say("match-draw")
        card, suit = move[:2], move[-1]
        if not names_a_suit(card, hand.held[YOU]):
            return [hand.ids[card]], say("match-play", card=card)
        picks: list[Pick] = [hand.ids[card], SUIT_BUTTONS[SUITS.index(suit)]]
        return picks, say("eights-play", card=card, suit=suit)

    def narrate_move(self, before: EightsHand, move: str, after: EightsHand) -> Message:
        seat = before.seats[before.turn]
        drawn = list(after.held[before.turn][len(before.held[before.turn]) :])
        if move == DRAW and before.turn == YOU and drawn:
            said = say("eights-you-draw", card=drawn)
        elif move == DRAW:
            said = say("eights-draws", seat=seat, count=len(drawn))
        elif "-" in move:
            said = say("eights-names", seat=seat, card=move[:2], suit=move[-1])
        else:
            said = say("match-plays", seat=seat, card=move)
        return sentences(
            said,
            None if move == DRAW or after.outcome else _action(before, move[:2]),
            say("eights-one-left") if len(after.held[before.turn]) == 1 else None,
            say("eights-restocked") if after.shuffles > before.shuffles else None,
        )

    def read_picks(self, hand: EightsHand, picks: list[Pick]) -> str:
        first, last = picks[0], picks[-1]
        if first == STOCK:
            return DRAW
        for card in hand.held[YOU]:
            if hand.ids[card] == first and last not in (HAND, STOCK):
                is_named = names_a_suit(card, hand.held[YOU]) and last in SUIT_BUTTONS
                return card + "-" + str(last)[0] if is_named else card
        raise IllegalMove(say("eights-pick-a-card"))


def _what_fits(hand: EightsHand) -> Message:
    """Whether another seat has a two is its own affair."""
    is_secret = hand.owed and hand.turn != YOU
    return say("eights-owed", count=hand.owed) if is_secret else hand.what_fits()


def _action(hand: EightsHand, card: str) -> Message | None:
    action = hand.action_of(card)
    if action == QUEEN:
        return say("eights-skipped", seat=hand.seats[hand.next_seat()])
    return say("eights-reversed") if action == ACE and len(hand.held) > 2 else None


GAME = CrazyEights()
