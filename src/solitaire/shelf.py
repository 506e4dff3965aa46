"""The games in their families, as the picker shows them. Only the page's build reads this.

Lengths and shares of skill are estimates, not measurements.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from .engine.games import NAMES, find_game
from .engine.history import begin
from .engine.page import rule_book
from .engine.words import attribute, say

if TYPE_CHECKING:
    from .engine.game import Game, Json
    from .engine.options import Rules
    from .engine.page.shapes import View
    from .engine.words import Message

LUCK, BOTH, SKILL = "luck", "both", "skill"


class Listing(NamedTuple):
    name: str
    # One line, with the game's other names as `.names`.
    about: Message
    # Of an unhurried game under the usual rules.
    minutes: int
    decided_by: str


FAMILIES = (
    (
        say("family-klondike"),
        Listing("klondike", say("about-klondike"), 10, BOTH),
        Listing("yukon", say("about-yukon"), 10, SKILL),
        Listing("russian", say("about-russian"), 10, BOTH),
        Listing("canfield", say("about-canfield"), 5, BOTH),
        Listing("easthaven", say("about-easthaven"), 5, BOTH),
        Listing("forty-thieves", say("about-forty-thieves"), 20, SKILL),
    ),
    (
        say("family-freecell"),
        Listing("freecell", say("about-freecell"), 10, SKILL),
        Listing("bakers-game", say("about-bakers-game"), 10, SKILL),
        Listing("eight-off", say("about-eight-off"), 10, SKILL),
        Listing("seahaven-towers", say("about-seahaven-towers"), 10, SKILL),
        Listing("beleaguered-castle", say("about-beleaguered-castle"), 15, SKILL),
        Listing("bakers-dozen", say("about-bakers-dozen"), 10, SKILL),
    ),
    (
        say("family-spider"),
        Listing("spider", say("about-spider"), 20, SKILL),
        Listing("spiderette", say("about-spiderette"), 10, BOTH),
        Listing("scorpion", say("about-scorpion"), 10, BOTH),
        Listing("simple-simon", say("about-simple-simon"), 15, SKILL),
    ),
    (
        say("family-climbing"),
        Listing("tripeaks", say("about-tripeaks"), 3, BOTH),
        Listing("pyramid", say("about-pyramid"), 5, BOTH),
        Listing("golf", say("about-golf"), 3, BOTH),
        Listing("black-hole", say("about-black-hole"), 5, SKILL),
    ),
    (
        say("family-puzzles"),
        Listing("mahjong", say("about-mahjong"), 10, BOTH),
        Listing("peg", say("about-peg"), 5, SKILL),
        Listing("high-low", say("about-high-low"), 1, LUCK),
    ),
    (
        say("family-matches"),
        Listing("hearts", say("about-hearts"), 30, SKILL),
        Listing("gin-rummy", say("about-gin-rummy"), 20, BOTH),
        Listing("crazy-eights", say("about-crazy-eights"), 15, LUCK),
    ),
)

# A thumbnail shows a deal, as games are known by the shapes of those. For these it shows a chosen
# position: the rules, the deal and the moves.
POSES: dict[str, tuple[Rules, int, str]] = {
    # Their deals look like Yukon's and FreeCell's.
    "russian": ({}, 114, "t6-t1x5 t7-t6x5 t7-t5 t4-t1 t3-t6 t6-t3x7 t2-t6x5 t5-t2x6 t3-t5x9"),
    "bakers-game": ({}, 139, "t1-c1 t1-c2 t7-t1 t7-t6 t8-t7 c2-t8 t2-c2 t2-t7 c1-t2"),
    # A trick or a meld says more than a deal does.
    "hearts": (
        {},
        11,
        "Jc+Kc+Kd w:7c+8c+Qh n:Qs+8h+Jh e:Th+Kh+Ah n:2c e:Ac Tc w:Kc e:5c 3c w:Jc n:9c"
        " w:2s n:Ks e:Qs",
    ),
    "gin-rummy": ({}, 16, ""),
    "crazy-eights": ({"players": 3}, 29, "8d-s"),
    "high-low": ({}, 5, "lower lower higher lower higher lower higher higher higher"),
}


def _posed(game: Game) -> View:
    rules, deal, moves = POSES.get(game.name, ({}, NAMES.index(game.name) + 1, ""))
    history = begin(game, rules, deal, None)
    history.play_all(moves.split())
    return history.view()


def _rules_of(game: Game) -> list[Message]:
    """For its page, under the usual rules. Any other game's are in its guide."""
    is_described = game.has_solver and not game.has_own_coach
    return rule_book.of(game.name, game.variants.read({}))["rules"] if is_described else []


def _shelved(listing: Listing) -> Json:
    game = find_game(listing.name)
    return {
        "name": game.name,
        "title": game.title,
        "line": listing.about,
        "names": attribute(listing.about, "names"),
        "facts": say("picker-facts", minutes=listing.minutes, by=listing.decided_by),
        "ways": [
            {"title": title, "rules": game.variants.read(rules)}
            for title, rules in game.variants.presets[1:]
        ],
        "piece": game.piece,
        "view": _posed(game),
        "book": _rules_of(game),
    }


def shelf() -> list[Json]:
    return [
        {
            "title": title,
            "keywords": attribute(title, "keywords"),
            "games": [_shelved(listing) for listing in listings],
        }
        for title, *listings in FAMILIES
    ]
