"""Peg Solitaire. Begin with boards.py and rules.py."""

from ...game import Assembled
from ...view import only_moves
from ...words import say
from . import advice, boards, picks, rules, setup, text, view

GAME = Assembled(
    name="peg",
    title=say("peg"),
    variants=boards.VARIANTS,
    shuffle=setup.usual_start,
    read_cards=setup.read_pegs,
    start=setup.start,
    moves=rules.legal_moves,
    play=rules.play,
    status=rules.status,
    view=view.view,
    text=text.text,
    interpret=picks.interpret,
    narrate=view.narrate,
    hint=advice.hint,
    home_move=picks.best_move,
    best_move=picks.best_move,
    plain_moves=only_moves,
    deals_differ=False,
    piece="peg",
)
