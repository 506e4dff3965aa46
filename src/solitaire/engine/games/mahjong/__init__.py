"""Mahjong solitaire. Begin with rules.py."""

from ...game import Game
from ...options import Option, Variants
from . import advice, dealing, notation, picks, rules, speech, state, text, tiles, view
from .layouts import LAYOUTS, USUAL

GAME = Game(
    name="mahjong",
    title="Mahjong",
    variants=Variants(
        options=(Option("layout", "Layout", tuple((each.name, each.title) for each in LAYOUTS)),),
        presets=tuple((each.title, each.line, {"layout": each.name}) for each in LAYOUTS),
        complete=lambda given: {"layout": given.get("layout", USUAL)},
        describe=lambda chosen: state.layout_for(chosen).title,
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
