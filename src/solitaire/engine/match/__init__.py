"""Games against the computer. Each gives the rules of one hand, and this makes a match of them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..game import Assembled, Game, Hint
from ..options import Option, Variants
from ..words import say
from . import rules, view
from .rules import CASUAL, NEXT, STRONG

if TYPE_CHECKING:
    from ..game import Pick
    from .hands import HandRules
    from .rules import Match

LEVEL = Option("level", say("match-level"), (CASUAL, STRONG), default=STRONG)
# For a game whose only rule to choose is the level.
LEVELS = Variants(
    say("match-rules"),
    presets=((say("match-strong"), {"level": STRONG}), (say("match-casual"), {"level": CASUAL})),
    options=(LEVEL,),
)


def match_game(name: str, title: Any, variants: Variants, game: HandRules[Any]) -> Game:
    def interpret(match: Match, picks: list[Pick]) -> str:
        if picks[-1] == NEXT:
            return NEXT
        rules.check_turn(match, "")
        return game.interpret(match.hand, picks)

    def quick_move(match: Match, piece: int) -> str:
        rules.check_turn(match, "")
        return game.quick_move(match.hand, piece)

    def hint(match: Match) -> Hint | None:
        """What a strong opponent would do in the player's seat."""
        if rules.is_theirs(match) or rules.winner(match) is not None:
            return None
        if match.hand.outcome:
            return Hint(NEXT, "carries on with the match")
        return game.strong(game.sight(match.hand, match.totals))

    def as_listed(move: str) -> str:
        bare = rules.bare(move)
        return move if move == NEXT else move[: len(move) - len(bare)] + game.as_listed(bare)

    return Assembled(
        name=name,
        title=title,
        variants=variants,
        start=lambda cards, chosen: rules.start(game, cards, chosen),
        moves=rules.legal_moves,
        play=rules.play,
        midway=rules.midway,
        as_listed=as_listed,
        status=rules.status,
        view=view.view,
        text=view.text,
        interpret=interpret,
        home_move=quick_move,
        narrate=view.narrate,
        hint=hint,
        has_opponents=True,
        is_waiting=rules.is_theirs,
        reply=rules.choose,
        mover=rules.mover,
        has_solver=False,
    )
