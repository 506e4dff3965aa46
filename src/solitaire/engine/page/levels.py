"""The player's record against each level of opponent, and the level that would suit them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..words import say

if TYPE_CHECKING:
    from ..game import Game, Json
    from ..options import Rules
    from .shapes import Levels

LATELY = 12  # Matches.
FEWEST = 3
# Another level is suggested once an even match would so seldom give such a run of results.
UNLIKELY = 0.13


def note(table: Json, result: Json) -> None:
    """A match that was won with help, or begun by a link's moves, says nothing of the player."""
    is_helped = result["won"] and (result["undos"] or result["hints"] or result.get("again"))
    if not (is_helped or result["given"]):
        table["lately"] = (table.get("lately", []) + [int(result["won"])])[-LATELY:]


def _at_least(count: int, matches: int, chance: float) -> float:
    odds = [1.0]
    for _ in range(matches):
        odds = [less * chance + same * (1 - chance) for less, same in zip([0.0] + odds, odds + [0])]
    return sum(odds[count:])


def _way(table: Json, seats: int) -> int:
    """1 if these opponents are too easy, -1 if they are too hard, and otherwise 0."""
    lately = table.get("lately", [])
    won, matches = sum(lately), len(lately)
    if matches < FEWEST:
        return 0
    is_easy = _at_least(won, matches, 1 / seats) < UNLIKELY
    return 1 if is_easy else -int(_at_least(matches - won, matches, 1 - 1 / seats) < UNLIKELY)


def levels_beside(game: Game, rules: Rules, tables: Json) -> Levels:
    """Under these rules, at every level."""
    choices = next(each for each in game.variants.options if each.name == "level").choices()
    mixes = [dict(rules, level=level) for level, _ in choices]
    found = [tables.get(game.name + "?" + game.variants.write(mix), {}) for mix in mixes]
    seats, now = game.seats(rules), mixes.index(rules)
    way = _way(found[now], seats)
    levels: Levels = {
        "records": [
            {"name": name, "played": table.get("own", 0), "won": table.get("ownWon", 0)}
            for (_, name), table in zip(choices, found)
        ],
        "suggestion": None,
    }
    # Nobody is sent back to a level that would only send them here again.
    if way and 0 <= now + way < len(mixes) and _way(found[now + way], seats) != -way:
        lately = found[now]["lately"]
        levels["suggestion"] = {
            "rules": mixes[now + way],
            "offer": say("level-offer", level=mixes[now + way]["level"]),
            "why": say("level-why", won=sum(lately), matches=len(lately)),
        }
    return levels
