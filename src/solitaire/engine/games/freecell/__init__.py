"""FreeCell. Begin with rules.py."""

from ...game import Assembled
from ...options import Variants
from ...tableau.taps import homeward, plain_moves
from ...words import say
from . import advice, outlook, picks, rules, speech, state, view

GAME = Assembled(
    name="freecell",
    title=say("freecell"),
    variants=Variants(say("freecell-rules"), presets=((say("freecell-four-cells"), {}),)),
    start=state.start,
    moves=rules.legal_moves,
    play=rules.play,
    status=outlook.status,
    view=view.view,
    text=view.text,
    interpret=picks.interpret,
    narrate=speech.narrate,
    hint=advice.hint,
    home_move=picks.home_move,
    best_move=picks.best_move,
    plain_moves=plain_moves,
    any_move_home=lambda position: homeward(view.view(position)),
    tidies=True,
    safe_move=advice.safe_move,
    near_end=outlook.near_end,
    finish=outlook.finish,
    takes_positions=True,
    arrange=state.arrange,
)
