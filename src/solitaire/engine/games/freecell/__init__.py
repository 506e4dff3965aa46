"""FreeCell. Begin with rules.py."""

from ...cards import read_whole_deck
from ...game import Game
from ...options import one_way
from ...shuffle import deal_one_deck
from ...tableau.taps import plain_moves
from . import advice, outlook, picks, rules, speech, state, view

GAME = Game(
    name="freecell",
    title="FreeCell",
    variants=one_way(
        "Four cells", "Every card is face up, and nearly every deal can be won", "Four cells"
    ),
    shuffle=deal_one_deck,
    read_cards=read_whole_deck,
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
    tidies=True,
    safe_move=advice.safe_move,
    near_end=outlook.near_end,
    finish=outlook.finish,
    arrange=state.arrange,
)
