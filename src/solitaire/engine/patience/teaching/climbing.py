"""Reasons and habits where cards climb up and down on the waste."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import RANK
from ...coach.coaching import Reason
from ...coach.hints import SOON
from ...words import say
from ..climbing import longest_run
from ..coaching import PatienceCoaching, draws_in
from ..events import seen_faces
from ..notation import DRAW, STOCK, WASTE

if TYPE_CHECKING:
    from ...words import Message
    from ..position import Position


class ClimbingTeaching(PatienceCoaching):
    habits = (
        ("hasty-draw", say("habit-hasty-draw")),
        ("wrong-card", say("habit-wrong-card")),
        ("short-run", say("habit-short-run")),
        ("spent-link", say("habit-spent-link")),
    )

    def explain(self, position: Position, line: list[str]) -> Reason:
        if line[0] != DRAW:
            return Reason(self._for_playing(position, line))
        (run, when), passed = draws_in(line), position.layout.moves(position)
        reason = Reason(say("shows-a-card"), run)
        if run < len(line):
            reason = Reason(say("brings-up-a-place", card=line[run], draws=when["draws"]), run + 1)
        if passed:
            reason.aside = say("keep-for-later", card=passed[0].card)
        return reason

    def _for_playing(self, position: Position, line: list[str]) -> Message:
        layout, after = position.layout, self.game.play(position, line[0])
        if layout.goal.is_won(after):
            return say("clears-the-table")
        run = _run_in(position, line)
        opened = [card for card in _free_cards(after) if card not in _free_cards(position)]
        soon = [place for place, card in enumerate(run[: SOON + 1]) if card in opened]
        if STOCK in position.cards and len(run) > 1:  # Without a stock, the game is one run.
            ids = position.ids[WASTE]
            if ids[-1] < ids[0]:  # The table's cards are dealt first.
                return say("carries-on-the-run", count=len(run) - 1)
            return say("starts-a-run", count=len(run))
        if soon:
            return say("uncovers-to-climb", card=run[soon[0]], moves=soon[0])
        if len(run) > 1:
            return say("leads-to", card=run[1])
        if opened and opened[0] not in seen_faces(position).values():
            return say("turns-a-card")
        return say("uncovers", card=opened[0]) if opened else say("clears-a-card")

    def habit_of(self, position: Position, move: str, better: list[str]) -> str | None:
        if move == DRAW:
            return "hasty-draw"
        if better[0] == DRAW:
            return "spent-link"
        if RANK[move] == RANK[better[0]]:
            return "wrong-card"
        longest = longest_run(position, position.layout.read(position, move))
        is_short = STOCK in position.cards and longest < len(_run_in(position, better))
        return "short-run" if is_short else "spent-link"


def _run_in(position: Position, line: list[str]) -> list[str]:
    """The cards that a line begins with, as far as the player can see them."""
    faces = list(seen_faces(position).values())
    return line[: [move in faces for move in line + [DRAW]].index(False)]


def _free_cards(position: Position) -> list[str]:
    layout = position.layout
    piles = [pile for pile in layout.sources if layout.kind[pile].free(position, pile)]
    return [position.cards[pile][-1] for pile in piles]
