"""Mahjong solitaire. Begin with rules.py."""

from ...game import Assembled
from ...options import Option, Variants
from ...words import say
from . import advice, dealing, notation, picks, rules, speech, state, text, tiles, view
from .layouts import LAYOUTS, USUAL

GAME = Assembled(
    name="mahjong",
    title=say("mahjong"),
    variants=Variants(
        say("mahjong-rules"),
        presets=(
            (say("mahjong-turtle"), {"layout": "turtle"}),
            (say("mahjong-pagoda"), {"layout": "pagoda"}),
            (say("mahjong-fortress"), {"layout": "fortress"}),
        ),
        options=(
            Option("layout", say("mahjong-layout"), tuple(each.name for each in LAYOUTS), USUAL),
        ),
    ),
    shuffle=dealing.numbered_deal,
    read_cards=tiles.read_tiles,
    start=state.start,
    moves=rules.legal_moves,
    play=rules.play,
    as_listed=notation.as_listed,
    status=rules.status,
    view=view.view,
    text=text.text,
    interpret=picks.interpret,
    narrate=speech.narrate,
    hint=advice.hint,
    home_move=picks.best_move,
    best_move=picks.best_move,
    safe_move=advice.safe_move,
    near_end=advice.near_end,
    finish=advice.finish,
    piece="tile",
    rescue=notation.SHUFFLE,
)
