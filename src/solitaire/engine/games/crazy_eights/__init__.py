"""Crazy Eights. Begin with rules.py."""

from ...match import LEVEL, match_game
from ...match.hands import HandRules
from ...match.rules import CASUAL, STRONG
from ...options import Option, Variants
from . import opponent, rules, view

VARIANTS = Variants(
    options=(Option("players", "Players", ((2, "Two"), (3, "Three"), (4, "Four"))), LEVEL),
    presets=(
        ("Two players", "Seven cards each, against a strong opponent", {"players": 2}),
        ("Three players", "Five cards each, against casual ones", {"players": 3, "level": CASUAL}),
        ("Four players", "Five cards each, against strong ones", {"players": 4}),
    ),
    complete=lambda given: {
        "players": given.get("players", 2),
        "level": given.get("level", STRONG),
    },
    describe=lambda chosen: f"{chosen['players']} players, {chosen['level']}",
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

GAME = match_game("crazy-eights", "Crazy Eights", VARIANTS, HAND_RULES)
