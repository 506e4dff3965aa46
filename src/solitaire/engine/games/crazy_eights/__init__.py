"""Crazy Eights. Begin with rules.py."""

from ...match import LEVEL, match_game
from ...match.hands import HandRules
from ...match.rules import CASUAL
from ...options import Option, Variants
from ...words import say
from . import opponent, rules, view

VARIANTS = Variants(
    say("eights-rules"),
    presets=(
        (say("eights-two-players"), {"players": 2}),
        (say("eights-three-players"), {"players": 3, "level": CASUAL}),
        (say("eights-four-players"), {"players": 4}),
    ),
    options=(Option("players", say("eights-players"), (2, 3, 4), default=2), LEVEL),
)

HAND_RULES = HandRules(
    players=lambda chosen: chosen["players"],
    lowest_wins=False,
    deal=rules.Eights,
    moves=rules.legal_moves,
    play=rules.play,
    sight=opponent.Sight,
    casual=opponent.casual,
    strong=opponent.strong,
    table=view.table,
    standing=view.standing,
    listed=view.listed,
    interpret=view.interpret,
    narrate=view.narrate,
    text=view.text,
)

GAME = match_game("crazy-eights", say("crazy-eights"), VARIANTS, HAND_RULES)
