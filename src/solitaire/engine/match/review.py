"""One finished hand, reviewed. Each choice is judged only on what the player had seen by then."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..coach.choices import accuracy_of, percent
from ..errors import Refusal
from ..words import say, sentences
from . import NEXT
from .hands import YOU

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..history import History
    from ..page.shapes import Moment, Review, Way
    from ..words import Message
    from . import State
    from .expert import Expert, Weighed

MOST_MISTAKES = 3
FEWEST_MOMENTS = 2
# In standard errors, on samples that had no part in finding the better move.
CLEARLY = 3
# A change in the chance of the match that counts, whatever the hand's points say.
LEAST_CHANCE = 0.02
TURN_OF_LUCK = 0.05
# How much likelier an event must be after one move, to be the reason that it is better.
TELLING = 0.06
# Of the expert's budget, what a move that needs no judging is given to find its chance.
GLANCE = 0.25


class Turn:
    def __init__(self, count: int, state: State, yours: Weighed, better: Weighed | None) -> None:
        self.count = count  # Its place in the history.
        self.state = state
        self.yours = yours
        self.better = better  # If the move was a mistake.
        self.cost = max(0, better.chance - yours.chance) if better else 0


class HandReview:
    def __init__(self, expert: Expert, history: History, number: int | None) -> None:
        """`number` counts from 0. With none, it is the last hand that is over."""
        self.expert, self.history, played = expert, history, history.played
        self.hands = len(history.state.rows)
        if not self.hands:
            raise Refusal(say("hand-review-too-soon"))
        self.number = self.hands - 1 if number is None else number
        ends = [-1] + [count for count, move in enumerate(played) if move == NEXT] + [len(played)]
        self.first, self.last = ends[self.number] + 1, ends[self.number + 1]
        self.turns: list[Turn] = []
        self._reached = self.first
        dealt, self._end = history.state_after(self.first), history.state_after(self.last)
        self._before, self._after = [
            expert.chance_at(state.totals, state.hand.goal) for state in (dealt, self._end)
        ]

    def steps(self) -> Iterator[None]:
        """Each is brief, so that a hint can come between two."""
        history, state = self.history, self.history.state_after(self.first)
        for count, move in enumerate(history.played[self.first : self.last], self.first):
            if state.hand.turn == YOU:
                self.turns.append(self._judge(count, state, move))
                self._reached = count + 1
                yield
            state = history.game.play(state, move)
        self._reached = self.last

    def _judge(self, count: int, state: State, move: str) -> Turn:
        best = self.expert.choose(state)
        if best == move:
            return Turn(count, state, self.expert.duel(state, [move], GLANCE)[0], None)
        better, yours = self.expert.duel(state, [best, move], 2)
        is_clear = better.worth - yours.worth > CLEARLY * yours.error
        matters = better.lead - yours.lead >= self.expert.least_cost
        matters = matters or better.chance - yours.chance >= LEAST_CHANCE
        return Turn(count, state, yours, better if is_clear and matters else None)

    def so_far(self) -> Review:
        turns = {turn.count: turn for turn in self.turns}
        chances, chosen = [percent(self._before)], [0]
        for count in range(self.first, self._reached):
            chances.append(percent(turns[count].yours.chance) if count in turns else chances[-1])
            chosen.append(-percent(turns[count].cost) if count in turns else 0)
        if self._reached == self.last:
            chances[-1] = percent(self._after)
        return {
            "progress": (self._reached - self.first) / (self.last - self.first),
            "chances": chances,
            "chosen": chosen,
            "hand": {
                "number": self.number,
                "hands": self.hands,
                "first": self.first,
                "last": self.last,
            },
            "findings": None,
        }

    def whole(self) -> Review:
        review, outcome = self.so_far(), self._end.hand.outcome
        chances, choice = review["chances"], sum(review["chosen"])
        slips = [(turn, turn.better) for turn in self.turns if turn.better]
        slips.sort(key=lambda slip: (slip[0].yours.worth - slip[1].worth, slip[0].count))
        moments = [self._mistake(turn, better) for turn, better in slips[:MOST_MISTAKES]]
        lost = [turn.cost / better.chance for turn, better in slips if turn.cost]
        choices = len([turn for turn in self.turns if len(turn.state.hand.moves()) > 1])
        review["findings"] = {
            "outcome": sentences(outcome.words, None if slips else say("hand-review-faultless")),
            "known": None,
            "choice": choice,
            "luck": chances[-1] - chances[0] - choice,
            "wasChosen": False,
            "moments": moments + self._luck(review)[: max(0, FEWEST_MOMENTS - len(moments))],
            "mistakes": [],
            "noted": {"accuracy": accuracy_of(lost, choices), "mistakes": len(slips), "habits": {}},
        }
        return review

    def _way_from(self, state: State, moves: list[str], text: Message) -> Way:
        said = say("sentence", words=self.history.game.say_move(state, moves[0]))
        return _way(moves, said, text)

    def _heading(self) -> Message:
        return say("match-hand-begins", number=self.number + 1)

    def _mistake(self, turn: Turn, better: Weighed) -> Moment:
        expert, game, yours, state = self.expert, self.history.game, turn.yours, turn.state
        points, chances = round(better.lead - yours.lead), (better.chance, yours.chance)
        cost = say("hand-review-cost", points=points, move=game.say_move(state, better.move))
        if points < expert.least_cost:
            cost = say("review-odds", better=percent(chances[0]), yours=percent(chances[1]))
        odds = self._telling_odds(better, yours)
        # The better move is answered by the opponents themselves, with the cards as they lay.
        line, after = [better.move], game.play(state, better.move)
        while game.is_waiting(after):
            line.append(game.reply(after))
            after = game.play(after, line[-1])
        later = [each.count for each in self.turns if each.count > turn.count] + [self.last]
        return {
            "kind": "mistake",
            "at": turn.count,
            "title": say("hand-review-mistake", move=game.say_move(state, yours.move)),
            "before": self.history.played[: turn.count],
            "ways": [
                self._way_from(
                    state, self.history.played[turn.count : later[0]], sentences(cost, odds)
                ),
                self._way_from(
                    state, line, sentences(expert.explain(state, better, [yours]), odds)
                ),
            ],
        }

    def _telling_odds(self, better: Weighed, yours: Weighed) -> Message | None:
        """The event that the better move does most to bring about, or to ward off."""
        gains = [
            ((better.events[name] - yours.events[name]) * self._wish_for(name), name)
            for name in self.expert.events
        ]
        gain, name = max(gains)
        shares = percent(better.events[name]), percent(yours.events[name])
        return self.expert.say_odds(name, *shares) if gain >= TELLING else None

    def _wish_for(self, event: str) -> float:
        # Taking a trick is seldom the harm itself, so it is told only where nothing else differs.
        return 1 if event in self.expert.welcome else -0.1 if event == "trick" else -1

    def _luck(self, review: Review) -> list[Moment]:
        """The stretch between two of the player's turns in which the chance moved most."""
        chances, chosen, history = review["chances"], review["chosen"], self.history
        swings = [
            (abs(chances[at] - chosen[at] - chances[at - 1]), at) for at in range(1, len(chances))
        ]
        size, at = max(swings)
        if size < percent(TURN_OF_LUCK):
            return []
        end = self.first + at
        earlier = [turn.count for turn in self.turns if turn.count < end - 1]
        start = earlier[-1] if earlier else self.first
        before, after = chances[at - 1], chances[at] - chosen[at]
        stop = max(start + 1, end if end == self.last else end - 1)
        moves, state = history.played[start:stop], history.state_after(start)
        said = say("hand-review-swing", before=before, after=after)
        way = self._way_from(state, moves, said) if earlier else _way(moves, self._heading(), said)
        title = say("hand-review-luck", good=after > before, dealt=not earlier)
        return [
            {
                "kind": "luck",
                "at": end - 1,
                "title": title,
                "before": history.played[:start],
                "ways": [way],
            }
        ]


def _way(moves: list[str], first: Message, text: Message) -> Way:
    return {"moves": moves, "shows": len(moves), "say": first, "text": text}
