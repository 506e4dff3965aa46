"""Links: the query that opens a deal, or a position in one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .errors import Refusal, quoted
from .games import DEFAULT, check_name, find_game
from .history import begin

if TYPE_CHECKING:
    from .history import History

LONGEST_LINK = 60_000

# Mail and chat programs add these to any link that passes through them.
_TRACKERS = ("utm_", "mc_", "fbclid", "gclid", "msclkid", "igsh", "ttclid", "twclid", "ref", "_")
_HEX_DIGITS = b"0123456789abcdefABCDEF"


def write_link(history: History, with_moves: bool) -> str:
    start = "cards=" + history.cards.replace(" ", "")
    if history.deal is not None:
        start = f"deal={history.deal}"
    if history.has_usual_start:
        start = ""
    parts = ["game=" + history.game.name, start, history.game.variants.write(history.rules)]
    if with_moves and history.played:
        parts.append("moves=" + ",".join(history.played))
    query = "?" + "&".join(part for part in parts if part)
    _check_length(query)
    return query


def read_link(query: str, any_deal: int) -> History | None:
    """The game that a query asks for, or None if it asks for no particular one.

    A link that gives rules and no deal gets deal number `any_deal`.
    """
    fields = read_fields(query)
    game = find_game(fields.pop("game", DEFAULT).strip().lower())
    if not fields:
        return None
    deal: object = fields.pop("deal", None)
    cards = fields.pop("cards", None)
    # Whatever reads a query as a form turns the plus in a move into a space.
    written = fields.pop("moves", "").replace("+", " ").split(",")
    moves = ["+".join(move.split()) for move in written if move.strip()]
    if cards is not None:
        cards = cards.replace("+", " ")
    elif deal is None:
        if moves and game.deals_differ:
            raise Refusal("The link has moves, but no deal or cards to play them in")
        deal = any_deal
    history = begin(game, fields, deal, cards)
    history.play_all(moves)
    return history


def read_wish(query: str) -> tuple[str | None, dict[str, str] | None]:
    """The game that a query is about, if any, and its rules if it leaves the deal to us."""
    fields = read_fields(query)
    if not fields:
        return None, None
    game = check_name(fields.pop("game", DEFAULT).strip().lower())
    chooses_deal = any(name in fields for name in ("deal", "cards", "moves"))
    return game, fields if fields and not chooses_deal else None


def read_fields(query: str) -> dict[str, str]:
    _check_length(query)
    fields: dict[str, str] = {}
    # A link copied out of a page's source or a mail keeps HTML's spelling of the ampersand.
    for part in query.lstrip("?").replace("&amp;", "&").split("&"):
        written_name, _, written_value = part.partition("=")
        name = _unescaped(written_name).lower()
        if not name or any(name.startswith(tracker) for tracker in _TRACKERS):
            continue
        value = _unescaped(written_value)
        if fields.setdefault(name, value) != value:
            raise Refusal(f"The link gives {quoted(name)} twice")
    return fields


def _check_length(query: str) -> None:
    if len(query) > LONGEST_LINK:
        raise Refusal(f"The link is too long: the limit is {LONGEST_LINK:,} characters")


def _unescaped(text: str) -> str:
    try:
        pieces = text.encode().split(b"%")
        for place in range(1, len(pieces)):
            code = pieces[place][:2]
            if len(code) == 2 and code[:1] in _HEX_DIGITS and code[1:] in _HEX_DIGITS:
                pieces[place] = bytes([int(code.decode(), 16)]) + pieces[place][2:]
            else:
                pieces[place] = b"%" + pieces[place]
        return b"".join(pieces).decode()
    except UnicodeError:
        raise Refusal(f"The link is damaged at {quoted(text)}") from None
