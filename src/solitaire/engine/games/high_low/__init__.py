"""High or Low. Begin with rules.py."""

from ...game import Assembled
from ...options import Variants
from ...words import say
from . import advice, rules, view

GAME = Assembled(
    name="high-low",
    title=say("high-low"),
    variants=Variants(say("high-low-rules"), presets=((say("high-low"), {}),)),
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
