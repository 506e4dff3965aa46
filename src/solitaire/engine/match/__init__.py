"""A match: hands are played until someone reaches the goal. A tie for the lead plays on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..cards import DECK
from ..errors import IllegalMove, quote
from ..game import LOST, PLAYING, WON, Game, Hint
from ..games import game_module
from ..options import Option
from ..shuffle import number_from, shuffled
from ..view import button, sign
from ..words import lines, say, sentences
from .hands import GOAL, YOU
from .piles import pile_name

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..game import Json, Pick
    from ..options import Rules
    from ..words import Message
    from .expert import Expert
    from .hands import Cards, Hand

NEXT = "next"
LEVELS = CASUAL, STRONG, EXPERT = "casual", "strong", "expert"

LEVEL = Option("level", say("match-level"), LEVELS, default=STRONG)
BY_LEVEL = (
    (say("match-strong"), {"level": STRONG}),
    (say("match-casual"), {"level": CASUAL}),
    (say("match-expert"), {"level": EXPERT}),
)


def house_rule(name: str, label: Message) -> Option:
    return Option(name, label, ("no", "yes"), default="no", added=True)


def length(*goals: int) -> Option:
    return Option("goal", say("match-length"), goals, default=GOAL, added=True)


class State:
    def __init__(self, cards: str, hand: Hand, earlier: tuple[tuple[int, ...], ...]) -> None:
        self.cards = cards  # The first hand's deck.
        self.hand = self.dealt = hand
        self.moves: tuple[tuple[int, str], ...] = ()  # Since it was dealt, each after its seat.
        self.finished: tuple[Hand, ...] = ()  # The hands before this one, as they ended.
        self.earlier = earlier  # The points of each hand before this one.

    def at(self, hand: Hand, move: str = "") -> State:
        state = State(self.cards, hand, self.earlier)
        state.dealt, state.finished = self.dealt, self.finished
        state.moves = self.moves + ((self.hand.turn, move),) if move else self.moves
        return state

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        return self.earlier + (self.hand.outcome.points,) if self.hand.outcome else self.earlier

    @property
    def totals(self) -> tuple[int, ...]:
        rows = self.rows
        return tuple(sum(row[seat] for row in rows) for seat in range(len(self.hand.held)))


class Match(Game):
    has_solver = False
    has_opponents = True

    # What each game gives.

    lowest_wins = False
    deal: Callable[[Cards, Rules, int], Hand]
    # What the seat to move knows, given the totals. Those who don't search see nothing else.
    sight: Callable[[Any, tuple[int, ...]], object]
    # A module. Its `casual(sight)` and `strong(sight)` choose a move, and `reason(sight, move)`
    # explains one that is good.
    opponent: Any

    def hand_view(self, hand: Any) -> Json:
        """What the player may know: "piles", "signs", "buttons", "prompt", "recall", "choose"."""
        raise NotImplementedError

    def hand_text(self, hand: Any) -> Message:
        raise NotImplementedError

    def seat_note(self, hand: Any, seat: int) -> Message | str:
        """The words beside a seat's name and total, such as "5 cards"."""
        raise NotImplementedError

    def list_move(self, hand: Any, move: str) -> tuple[list[Pick], Message]:
        """One of the player's moves: what is touched to make it, and what it is called."""
        raise NotImplementedError

    def narrate_move(self, before: Any, move: str, after: Any) -> Message:
        raise NotImplementedError

    def read_picks(self, hand: Any, picks: list[Pick]) -> str:
        raise NotImplementedError

    def quick_move(self, hand: Any, piece: int) -> str:
        """For a double tap."""
        return self.read_picks(hand, [piece])

    # The rules of a match.

    def start(self, cards: str, rules: Rules) -> State:
        return State(cards, self.deal(tuple(cards.split()), rules, 0), ())

    def winner(self, state: State) -> int | None:
        totals = state.totals if state.hand.outcome else (0,)
        best = min(totals) if self.lowest_wins else max(totals)
        is_over = max(totals) >= state.hand.goal and totals.count(best) == 1
        return totals.index(best) if is_over else None

    def status(self, state: State) -> str:
        seat = self.winner(state)
        return PLAYING if seat is None else WON if seat == YOU else LOST

    def to_go(self, state: State) -> int:
        """The points that would end it in the player's favour."""
        return state.hand.goal - (max(state.totals[1:]) if self.lowest_wins else state.totals[YOU])

    def lead(self, state: State) -> int:
        own, others = state.totals[YOU], state.totals[1:]
        return min(others) - own if self.lowest_wins else own - max(others)

    def moves(self, state: State) -> list[str]:
        if state.hand.outcome:
            return [NEXT] if self.winner(state) is None else []
        mark = self._seat_mark(state)
        return [mark + move for move in state.hand.moves()]

    def play(self, state: State, move: str) -> State:
        self._check_turn(state, move)
        if move != NEXT:
            return state.at(state.hand.play(self._unmarked(move)), self._unmarked(move))
        # The first deck decides every later one, so a save needs no more cards than that.
        number = len(state.rows)
        deck = tuple(shuffled(number_from(f"{number} {state.cards}")))
        after = State(state.cards, self.deal(deck, state.hand.rules, number), state.rows)
        after.finished = state.finished + (state.hand,)
        return after

    def _check_turn(self, state: State, move: str) -> None:
        hand, mover = state.hand, self.mover(move)
        if self.winner(state) is not None:
            raise IllegalMove(say("match-over"))
        if hand.outcome and move != NEXT:
            raise IllegalMove(say("match-hand-over"))
        if move == NEXT and not hand.outcome:
            raise IllegalMove(say("match-hand-not-over"))
        if mover != self._seat_mark(state)[:1]:
            if mover and mover not in [seat[0] for seat in hand.seats[1:]]:
                raise IllegalMove(say("match-no-such-seat", move=quote(move)))
            raise IllegalMove(say("match-out-of-turn", seat=hand.seats[hand.turn]))

    def midway(self, state: State, move: str) -> State | None:
        partway = None if move == NEXT else state.hand.midway(self._unmarked(move))
        return state.at(partway) if partway else None

    # The opponents. Each of their moves is marked with its seat, as in "w:Qs".

    def seats(self, rules: Rules) -> int:
        return len(self.deal(DECK, rules, 0).held)

    def is_waiting(self, state: State) -> bool:
        return not state.hand.outcome and state.hand.turn != YOU

    def mover(self, move: str) -> str:
        return move[0] if move[1:2] == ":" else ""

    def _seat_mark(self, state: State) -> str:
        return pile_name(state.hand, state.hand.turn) + ":" if self.is_waiting(state) else ""

    def _unmarked(self, move: str) -> str:
        return move[2:] if self.mover(move) else move

    @property
    def expert(self) -> Expert:
        expert: Expert = game_module(self.name, ".coach").EXPERT
        return expert

    def reply(self, state: State) -> str:
        level = state.hand.rules["level"]
        if level == EXPERT and state.hand.moves()[1:]:
            return self._seat_mark(state) + self.expert.choose(state)
        choose = self.opponent.casual if level == CASUAL else self.opponent.strong
        move: str = choose(self.sight(state.hand, state.totals))
        return self._seat_mark(state) + move

    def hint(self, state: State) -> Hint | None:
        """What a strong opponent would do in the player's seat."""
        if self.is_waiting(state) or self.winner(state) is not None:
            return None
        if state.hand.outcome:
            return Hint(NEXT, say("match-carries-on"))
        sight = self.sight(state.hand, state.totals)
        move = self.opponent.strong(sight)
        return Hint(move, self.opponent.reason(sight, move))

    def best_hint(self, state: State) -> Hint | None:
        """What an expert would."""
        has_choice = not (self.is_waiting(state) or state.hand.outcome) and state.hand.moves()[1:]
        return self.expert.hint(state) if has_choice else self.hint(state)

    # What the player sees, hears and touches.

    def view(self, state: State) -> Json:
        hand, totals, winner = state.hand, state.totals, self.winner(state)
        seen = self.hand_view(hand)
        seats = [
            sign(
                pile_name(hand, seat),
                say("match-seat-total", seat=name, total=totals[seat]),
                self.seat_note(hand, seat),
                seat == hand.turn and not hand.outcome,
            )
            for seat, name in enumerate(hand.seats)
        ]
        seen["sheet"] = {
            "names": [say("seat", seat=name) for name in hand.seats],
            "rows": [list(row) for row in state.rows],
            "totals": list(totals),
            "goal": say("match-goal", goal=hand.goal, lowest=self.lowest_wins),
            "outcome": hand.outcome and hand.outcome.words,
        }
        seen.update(counters={"score": None}, signs=seats + seen["signs"], round=len(state.earlier))
        if hand.is_open:
            seen["uncovered"] = True
        if hand.outcome or hand.turn != YOU:
            seen.update(buttons=[], prompt="", choose=1, moves=[])
        else:
            seen["moves"] = [
                {"move": move, "picks": self.list_move(hand, move)[0]} for move in hand.moves()
            ]
        if winner is not None:
            seen["ending"] = self._ending(state)
        elif hand.outcome:
            seen["buttons"] = [button(NEXT, say("match-next-button"))]
            seen["moves"] = [{"move": NEXT, "picks": [NEXT]}]
        return seen

    def uncovered(self, state: State) -> State:
        return state.at(state.hand.changed(is_open=True))

    def text(self, state: State) -> Message:
        hand = state.hand
        heading = say("match-heading", number=len(state.earlier) + 1, totals=_totals(state))
        outcome = hand.outcome.words if hand.outcome else None
        return lines(heading, self.hand_text(hand), outcome, self._ending(state))

    def _ending(self, state: State) -> Message | None:
        seat = self.winner(state)
        if seat is None:
            return None
        return say("match-won", seat=state.hand.seats[seat], total=state.totals[seat])

    def say_move(self, state: State, move: str) -> Message:
        return say("match-next") if move == NEXT else self.list_move(state.hand, move)[1]

    def narrate(self, before: State, move: str, after: State) -> Message:
        hand = after.hand
        if move == NEXT:
            said = say("match-hand-begins", number=len(after.earlier) + 1)
        else:
            said = self.narrate_move(before.hand, self._unmarked(move), hand)
        if hand.outcome:
            return sentences(said, hand.outcome.words, say("match-totals", totals=_totals(after)))
        if move == NEXT and hand.turn == YOU:
            # No move has been heard yet that would tell the player what is wanted.
            prompt = say("sentence", words=self.hand_view(hand)["prompt"])
            return sentences(said, say("match-your-turn"), prompt)
        comes_round = hand.turn == YOU and before.hand.turn != YOU
        return sentences(said, say("match-your-turn")) if comes_round else said

    def interpret(self, state: State, picks: list[Pick]) -> str:
        if picks[-1] == NEXT:
            return NEXT
        self._check_turn(state, "")
        return self.read_picks(state.hand, picks)

    def home_move(self, state: State, piece: int) -> str:
        self._check_turn(state, "")
        return self.quick_move(state.hand, piece)


def _totals(state: State) -> list[Message]:
    seats = zip(state.hand.seats, state.totals)
    return [say("match-points", seat=seat, points=total) for seat, total in seats]
