"""Pyramid. Begin with rules.py."""

from ...cards import read_whole_deck
from ...game import Game
from ...options import one_way
from ...shuffle import deal_one_deck
from ...tableau.taps import only_moves
from . import advice, finish, notation, outlook, picks, rules, speech, state, text, view

GAME = Game(
    name="pyramid",
    title="Pyramid",
    variants=one_way("Pyramid", "Pairs that add to 13, with two recycles", "Two recycles"),
    shuffle=deal_one_deck,
    read_cards=read_whole_deck,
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
