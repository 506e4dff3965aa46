"""Spider. Begin with rules.py."""

from ...game import Assembled
from ...tableau.taps import plain_moves
from ...words import say
from . import advice, finish, outlook, picks, rules, speech, state, view
from .variants import VARIANTS

GAME = Assembled(
    name="spider",
    title=say("spider"),
    variants=VARIANTS,
    shuffle=state.numbered_deal,
    read_cards=state.read_deal,
    start=state.start,
    moves=rules.legal_moves,
    play=rules.play,
    midway=rules.midway,
    status=outlook.status,
    score=rules.score,
    view=view.view,
    text=view.text,
    interpret=picks.interpret,
    narrate=speech.narrate,
    hint=advice.hint,
    # No card goes home by itself, so a double tap plays it as a single one would.
    home_move=picks.best_move,
    best_move=picks.best_move,
    plain_moves=plain_moves,
    stock_costs=lambda _: True,
    near_end=finish.near_end,
    finish=finish.finish,
)
