"""Hearts. Begin with rules.py."""

from ...match import LEVELS, match_game
from ...match.hands import HandRules
from ...words import say
from . import opponent, picks, rules, speech, view
from .sight import Sight
from .state import SEATS, Hearts

HAND_RULES = HandRules(
    players=lambda _: SEATS,
    lowest_wins=True,
    deal=Hearts,
    moves=rules.legal_moves,
    play=rules.play,
    midway=rules.midway,
    as_listed=rules.as_listed,
    sight=Sight,
    casual=opponent.casual,
    strong=opponent.strong,
    table=view.table,
    standing=view.standing,
    listed=picks.listed,
    interpret=picks.interpret,
    narrate=speech.narrate,
    text=view.text,
)

GAME = match_game("hearts", say("hearts"), LEVELS, HAND_RULES)
