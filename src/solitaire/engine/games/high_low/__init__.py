"""High or Low. Begin with rules.py."""

from ...cards import read_whole_deck
from ...game import Game
from ...options import one_way
from ...shuffle import deal_one_deck
from . import advice, rules, view

GAME = Game(
    name="high-low",
    title="High or Low",
    variants=one_way("High or Low", "One deck, aces high, and no undo", "Aces high"),
    shuffle=deal_one_deck,
    read_cards=read_whole_deck,
    start=rules.start,
    moves=rules.legal_moves,
    play=rules.play,
    status=rules.status,
    score=lambda state: state.streak,
    view=view.view,
    text=view.text,
    interpret=view.interpret,
    narrate=view.narrate,
    hint=advice.hint,
    has_solver=False,
    can_undo=False,
    played_for="Streak",
)
