"""Klondike. Begin with rules.py."""

from ...game import Assembled
from ...tableau.taps import homeward, plain_moves
from ...words import say
from . import advice, finish, outlook, picks, rules, speech, state, text, view
from .variants import VARIANTS

GAME = Assembled(
    name="klondike",
    title=say("klondike"),
    variants=VARIANTS,
    shuffle=state.numbered_deal,
    start=state.start,
    moves=rules.legal_moves,
    play=rules.play,
    status=outlook.status,
    score=view.score,
    view=view.view,
    text=text.text,
    interpret=picks.interpret,
    narrate=speech.narrate,
    hint=advice.hint,
    home_move=picks.home_move,
    best_move=picks.best_move,
    plain_moves=plain_moves,
    any_move_home=lambda position: homeward(view.view(position)),
    stock_costs=lambda now: not now.stock and now.recycles_left() is not None,
    safe_move=advice.safe_move,
    near_end=finish.near_end,
    finish=finish.finish,
)
