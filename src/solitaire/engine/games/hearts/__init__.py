"""Hearts as the player sees, hears and touches it. Begin with rules.py."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import IllegalMove
from ...match import BY_LEVEL, LEVEL, Match, house_rule, length
from ...match.hands import YOU
from ...match.piles import HAND, hand_pile, orders, recall
from ...options import Variants
from ...view import button, pile, sign
from ...words import lines, say, sentences
from . import opponent
from .rules import PASS_SIZE, PLAYERS, POINTS, HeartsHand, in_order, winning_card
from .sight import Sight

if TYPE_CHECKING:
    from ...game import Json, Pick
    from ...match.hands import Cards
    from ...words import Message

PASS = "pass"
WAYS = ("", "left", "across", "right")
# For each seat from the player's, South: its place in the middle, and the tricks that it has taken.
PLAYED = ("played-s", "played-w", "played-n", "played-e")
TAKEN = ("taken-s", "taken-w", "taken-n", "taken-e")
# Two picks that only ask a question. The answer comes as a refusal does, since no move is made.
THIS_TRICK = "trick"
LAST_TRICK = "last"


class Hearts(Match):
    name = "hearts"
    title = say("hearts")
    variants = Variants(
        say("hearts-rules"),
        BY_LEVEL,
        (
            LEVEL,
            length(50, 100, 150),
            house_rule("jack", say("hearts-rule-jack")),
            house_rule("queen", say("hearts-rule-queen")),
        ),
    )
    lowest_wins = True
    deal = HeartsHand
    sight = Sight
    opponent = opponent

    def as_listed(self, move: str) -> str:
        mark = move[:2] if self.mover(move) else ""
        cards = move[len(mark) :].split("+")
        return mark + "+".join(in_order(cards)) if all(card in POINTS for card in cards) else move

    def hand_view(self, hand: HeartsHand) -> Json:
        seats, way = range(PLAYERS), WAYS[hand.direction]
        piles = [hand_pile(hand, seat, hand.held[seat]) for seat in seats]
        piles[YOU]["orders"] = orders(hand, hand.held[YOU], True)
        if not (hand.is_passing or hand.tricks):
            _note(piles[YOU], hand.received(YOU), say("hearts-passed-to", seat="you"))
        piles += [(_passed_pile if hand.is_passing else _played_pile)(hand, seat) for seat in seats]
        return {
            "piles": piles + [_taken_pile(hand, seat) for seat in seats],
            "signs": _signs(hand),
            "buttons": [button(PASS, say("hearts-button", way=way))] if hand.is_passing else [],
            "prompt": _prompt(hand),
            "recall": _last_trick(hand),
            "choose": PASS_SIZE if hand.is_passing else 1,
        }

    def hand_text(self, hand: HeartsHand) -> Message:
        own = say("match-row", seat="you", holds=" ".join(hand.held[YOU]))
        if hand.is_passing:
            return lines(_prompt(hand), own)
        taken = [(name, hand.counted(seat)) for seat, name in enumerate(hand.seats)]
        shares = [say("match-points", seat=seat, points=points) for seat, points in taken]
        rows = [say("hearts-text-taken", shares=shares, broken=hand.is_broken)]
        if hand.outcome:
            return rows[0]
        if hand.tricks:
            last = hand.tricks[-1]
            plays = _plays(hand, last.leader, last.cards, spoken=False)
            rows.append(say("hearts-text-last-trick", plays=plays))
        elif hand.direction:
            rows.append(say("hearts-text-received", cards=" ".join(hand.received(YOU))))
        if hand.trick:
            plays = _plays(hand, hand.leader, hand.trick, spoken=False)
            rows.append(say("hearts-text-trick", plays=plays))
        rows.append(own)
        return lines(*rows)

    def seat_note(self, hand: HeartsHand, seat: int) -> Message | str:
        if hand.is_passing:
            return ""
        points = hand.counted(seat)
        how = "over" if hand.outcome else "gain" if points < 0 else "loss"
        return say("hearts-seat-points", points=points, how=how)

    def list_move(self, hand: HeartsHand, move: str) -> tuple[list[Pick], Message]:
        ids = hand.ids
        if not hand.is_passing:
            return [ids[move]], say("match-play", card=move)
        # There are 286 passes to list, so this is kept to few steps.
        one, two, three = cards = move.split("+")
        picks: list[Pick] = [ids[one], ids[two], ids[three], PASS]
        return picks, say("hearts-pass", cards=cards)

    def narrate_move(self, before: HeartsHand, move: str, after: HeartsHand) -> Message:
        seat = before.seats[before.turn]
        if before.is_passing:
            to = before.seats[(before.turn + before.direction) % PLAYERS]
            if before.turn == YOU:
                return say("hearts-you-pass", cards=list(in_order(move.split("+"))), to=to)
            cards = list(after.received(YOU))
            received = say("hearts-you-receive", cards=cards) if cards else None
            return sentences(say("hearts-passes", seat=seat, to=to), received)
        if before.trick:
            said = say("match-plays", seat=seat, card=move)
        else:
            said = say("hearts-leads", seat=seat, card=move)
        broken = say("hearts-now-broken") if after.is_broken != before.is_broken else None
        return sentences(said, broken, None if after.trick else _who_took(after))

    def read_picks(self, hand: HeartsHand, picks: list[Pick]) -> str:
        last = picks[-1]
        cards = [card for card in hand.held[YOU] if hand.ids[card] in picks]
        if hand.is_passing:
            if last != PASS or len(cards) != PASS_SIZE:
                raise IllegalMove(say("hearts-pick-three"))
            return "+".join(in_order(cards))
        if last == PASS:
            raise IllegalMove(say("hearts-no-passing-now"))
        if len(cards) == 1 and last not in (HAND, THIS_TRICK, LAST_TRICK):
            return cards[0]
        taken = [hand.ids[card] for trick in hand.tricks for card in trick.cards]
        if last == LAST_TRICK or last in TAKEN or last in taken:
            if not hand.tricks:
                raise IllegalMove(say("hearts-no-trick-yet"))
            plays = _plays(hand, hand.tricks[-1].leader, hand.tricks[-1].cards, spoken=True)
            raise IllegalMove(sentences(say("hearts-last-trick", plays=plays), _who_took(hand)))
        if last == THIS_TRICK or last in PLAYED or last in [hand.ids[card] for card in hand.trick]:
            plays = _plays(hand, hand.leader, hand.trick, spoken=True)
            raise IllegalMove(say("hearts-trick", plays=plays) if plays else say("hearts-no-lead"))
        raise IllegalMove(say("hearts-pick-a-card"))


def _note(cards: Json, which: Cards, words: Message) -> None:
    for piece in cards["pieces"]:
        if piece["card"] in which:
            piece["note"] = words


def _passed_pile(hand: HeartsHand, seat: int) -> Json:
    """The cards that wait for a seat. The player's turn up once everyone has chosen."""
    passer = hand.passer_to(seat)
    ids = [hand.ids[card] for card in hand.passed[passer]] if passer < len(hand.passed) else []
    shown = hand.received(YOU) if seat == YOU else ()
    if hand.is_open and ids:
        shown = hand.passed[passer]
    return pile(PLAYED[seat], say("hearts-passed-to", seat=hand.seats[seat]), ids, shown, 0)


def _played_pile(hand: HeartsHand, seat: int) -> Json:
    place = (seat - hand.leader) % PLAYERS
    cards = hand.trick[place : place + 1]
    label = say("hearts-played-by", seat=hand.seats[seat], led=place == 0)
    played = pile(PLAYED[seat], label, [hand.ids[card] for card in cards], cards, 0)
    if len(hand.trick) == PLAYERS:
        _note(played, (winning_card(hand.trick),), say("hearts-winning-card"))
    return played


def _taken_pile(hand: HeartsHand, seat: int) -> Json:
    """The last trick lies face up. When the hand is over, the cards that count do."""
    cards = [card for trick in hand.tricks if trick.taker == seat for card in trick.cards]
    has_last = bool(cards) and hand.tricks[-1].taker == seat and not hand.outcome
    shown = hand.tricks[-1].cards if has_last else ()
    if hand.outcome:
        shown = in_order([card for card in cards if hand.counts(card)])
    lying = [card for card in cards if card not in shown] + list(shown)
    label = say("hearts-taken-by", seat=hand.seats[seat], last=has_last)
    return pile(TAKEN[seat], label, [hand.ids[card] for card in lying], shown, 0)


def _signs(hand: HeartsHand) -> list[Json]:
    if hand.is_passing:
        arrow, to = say("hearts-arrow", way=WAYS[hand.direction]), hand.seats[hand.direction]
        return [] if hand.passed else [sign(PASS, arrow, say("hearts-choose-for", seat=to))]
    name = "broken" if hand.is_broken else "unbroken"
    hearts = sign(name, say("hearts-suit-sign"), say("hearts-suit-state", broken=hand.is_broken))
    last = [sign(TAKEN[trick.taker], say("hearts-last-trick-sign")) for trick in hand.tricks[-1:]]
    return [] if hand.outcome else [hearts] + last


def _prompt(hand: HeartsHand) -> Message:
    if hand.is_passing:
        return say("hearts-to-pass", way=WAYS[hand.direction], seat=hand.seats[hand.direction])
    led, is_first = hand.trick[0][1] if hand.trick else "", not hand.tricks
    if not led:
        task = say("hearts-to-lead", first=is_first)
    elif any(card[1] == led for card in hand.held[YOU]):
        task = say("hearts-to-follow", suit=led)
    else:
        task = say("hearts-to-discard", suit=led, first=is_first)
    if not is_first:
        return task
    if hand.direction:
        return sentences(say("hearts-passed-you", seat=hand.seats[hand.passer_to(YOU)]), task)
    return sentences(say("hearts-hold-hand"), task)


def _plays(hand: HeartsHand, leader: int, cards: Cards, spoken: bool) -> list[Message]:
    """Who played each card of a trick."""
    plays = zip(hand.seats[leader:] + hand.seats[:leader], cards)
    return [say("hearts-seat-card", seat=seat, card=card, spoken=spoken) for seat, card in plays]


def _who_took(hand: HeartsHand) -> Message:
    trick = hand.tricks[-1]
    points = sum([hand.counts(card) for card in trick.cards])
    return say("hearts-takes", seat=hand.seats[trick.taker], points=points)


def _last_trick(hand: HeartsHand) -> Json:
    rows = []
    for trick in () if hand.outcome else hand.tricks[-1:]:
        for place, card in enumerate(trick.cards):
            seat = (trick.leader + place) % PLAYERS
            label = say("hearts-recalled", seat=hand.seats[seat], took=seat == trick.taker)
            rows.append((label, [card]))
    return recall(say("hearts-last-trick-sign"), *rows)


GAME = Hearts()
