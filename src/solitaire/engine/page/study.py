"""Questions about saved games and rules, which leave the table alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import record
from ..games import NAMES, find_game
from ..history import begin
from . import attempt as attempts

if TYPE_CHECKING:
    from ..game import Json
    from ..options import Rules


def recent(saves: list[str]) -> list[Json]:
    """A line about each save in which a move was made. One that can't be read is passed over."""
    lines = []
    for save in saves:
        try:
            data = record.parse(save)
            attempts.check_shape(data)
            game = find_game(data["game"])
            rules = game.variants.read(data["rules"])
        except ValueError:
            continue
        line = data["attempt"]
        if line["made"]:
            line.update(game=game.name, variant=game.variants.describe(rules))
            line.update(title=game.title, deal=data.get("deal"), moves=len(data["moves"].split()))
            lines.append(line)
    return lines


def faults(saves: list[str]) -> list[str]:
    """For each save, what a glance shows to be wrong with it, or an empty text."""
    found = []
    for save in saves:
        try:
            attempts.check_shape(record.parse(save))
            found.append("")
        except ValueError as fault:
            found.append(str(fault))
    return found


def variants(game: str) -> Json:
    offered = find_game(game).variants
    return {
        "presets": [
            {"title": title, "line": line, "rules": offered.read(rules)}
            for title, line, rules in offered.presets
        ],
        "options": [
            {"name": option.name, "label": option.label, "choices": option.choices}
            for option in offered.options
        ],
    }


def games() -> list[Json]:
    """Each game's title, and a deal of it to show."""
    return [{"title": find_game(name).title, "view": picture(name, {}, 1, "")} for name in NAMES]


def picture(game: str, rules: Rules, deal: int, moves: str) -> Json:
    """A position for the help to show, reached by the real rules."""
    history = begin(find_game(game), rules, deal, None)
    history.play_all(moves.split())
    return history.view()
