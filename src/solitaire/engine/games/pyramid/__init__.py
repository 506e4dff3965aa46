"""Pyramid. Begin with rules.py."""

from ...game import Assembled
from ...options import Variants
from ...view import only_moves
from ...words import say
from . import advice, finish, notation, outlook, picks, rules, speech, state, text, view

GAME = Assembled(
    name="pyramid",
    title=say("pyramid"),
    variants=Variants(say("pyramid-rules"), presets=((say("pyramid"), {}),)),
    start=state.start,
    moves=rules.legal_moves,
    play=rules.play,
    as_listed=notation.as_listed,
    status=outlook.status,
    view=view.view,
    text=text.text,
    interpret=picks.interpret,
    narrate=speech.narrate,
    hint=advice.hint,
    home_move=picks.best_move,
    best_move=picks.best_move,
    plain_moves=only_moves,
    stock_costs=lambda now: not now.stock,
    safe_move=advice.safe_move,
    near_end=finish.near_end,
    finish=finish.finish,
)
