"""Gin Rummy. Begin with rules.py."""

from ...match import LEVELS, match_game
from ...match.hands import HandRules
from ...words import say
from . import advice, opponent, picks, rules, speech, view
from .sight import Sight

HAND_RULES = HandRules(
    players=lambda _: rules.PLAYERS,
    lowest_wins=False,
    deal=rules.Gin,
    moves=rules.legal_moves,
    play=rules.play,
    sight=Sight,
    casual=opponent.casual,
    strong=advice.hint,
    table=view.table,
    standing=view.standing,
    listed=picks.listed,
    interpret=picks.interpret,
    quick_move=picks.quick_move,
    narrate=speech.narrate,
    text=view.text,
)

GAME = match_game("gin-rummy", say("gin-rummy"), LEVELS, HAND_RULES)
