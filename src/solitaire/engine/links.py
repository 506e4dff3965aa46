"""Links: the query that opens a deal, or a position in one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .errors import Refusal, quote
from .games import DEFAULT, HOUSE_RULES, RULE_NAMES, check_name, find_game
from .history import begin
from .words import say

if TYPE_CHECKING:
    from .history import History

LONGEST_LINK = 60_000
# Chat programs cut at 2,000 characters, and the page's own address takes about 60.
LONGEST_PLAIN_LINK = 1939
# It is none of `FIELDS`, so no name is taken for a slip for it, and to them a challenge is a deal.
CHALLENGE = "tobeat"

_STARTS = ("deal", "cards", "moves", "packed")
FIELDS = ("game",) + _STARTS + RULE_NAMES
# Each is one slip from a field of ours, but is likelier to be some app's own.
_WORDS = "carts dial drag gate modes movies packet picked suite".split()
_HEX_DIGITS = b"0123456789abcdefABCDEF"


def write_link(history: History, with_moves: bool) -> str:
    start = "cards=" + history.cards.replace(" ", "")
    if history.deal is not None:
        start = f"deal={history.deal}"
    if history.has_usual_start:
        start = ""
    parts = ["game=" + history.game.name, start, history.game.variants.write(history.rules)]
    query = "?" + "&".join(part for part in parts if part)
    if not (with_moves and history.played):
        return query
    moves = ",".join(history.played)
    plain = query + "&moves=" + moves
    _check_length(plain)
    if len(plain) <= LONGEST_PLAIN_LINK:
        return plain
    from .packing import pack  # Few links need it, so the first move doesn't wait for it.

    return query + "&packed=" + pack(moves, as_checked(read_fields(query)))


def read_link(query: str, any_deal: int) -> History | None:
    """The game that a query asks for, or None if it asks for no particular one.

    A link that gives rules and no deal gets deal number `any_deal`.
    """
    fields = _own_fields(query)
    if "packed" in fields:
        _unpack_moves(fields)
    game = find_game(fields.pop("game", DEFAULT).strip().lower())
    own = [option.name for option in game.variants.options]
    fields = {name: fields[name] for name in fields if name in own or name not in HOUSE_RULES}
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
            raise Refusal(say("link-no-deal"))
        deal = any_deal
    history = begin(game, fields, deal, cards)
    history.play_all(moves)
    return history


def read_game_and_rules(query: str) -> tuple[str | None, dict[str, str] | None]:
    """The game that a query is about, if any, and its rules if it leaves the deal to us."""
    fields = _own_fields(query)
    if not fields:
        return None, None
    game = check_name(fields.pop("game", DEFAULT).strip().lower())
    chooses_deal = any(name in fields for name in _STARTS)
    rules = {name: fields[name] for name in fields if name not in HOUSE_RULES}
    return game, rules if fields and not chooses_deal else None


def read_fields(query: str) -> dict[str, str]:
    """Every field. One that we don't know may be a newer release's rule, and is never refused."""
    _check_length(query)
    fields: dict[str, str] = {}
    # A link copied out of a page's source or a mail keeps HTML's spelling of the ampersand.
    # An app may add its own field after a second question mark.
    for part in query.lstrip("?").replace("&amp;", "&").replace("?", "&").split("&"):
        written_name, _, written_value = part.partition("=")
        name = (_unescaped(written_name) or written_name).strip().lower()
        value = _unescaped(written_value)
        if name in FIELDS:
            if value is None:
                raise Refusal(say("link-damaged", place=quote(written_value)))
            if fields.setdefault(name, value) != value:
                raise Refusal(say("link-field-twice", field=quote(name)))
        elif name:
            fields[name] = value or written_value
    return fields


def _own_fields(query: str) -> dict[str, str]:
    """Apps add fields of their own to any link that passes through them."""
    fields = read_fields(query)
    for name in sorted(fields):
        if name not in FIELDS + HOUSE_RULES:
            del fields[name]
            for meant in FIELDS:
                if _is_slip_for(name, meant):
                    raise Refusal(say("link-field-unknown", field=quote(name), meant=meant))
    return fields


def _is_slip_for(name: str, field: str) -> bool:
    """One character is added, dropped or changed, or two are swapped."""
    if abs(len(name) - len(field)) > 1 or name in _WORDS:
        return False
    same = 0
    while same < len(name) and name[same] == field[same : same + 1]:
        same += 1
    given, meant = name[same:], field[same:]
    if given == meant[1:2] + meant[:1] + meant[2:]:
        return True
    # With another first letter it is another word, such as "name", "real" or "raw".
    return same > 0 and (given[1:] in (meant, meant[1:]) or given == meant[1:])


def _unpack_moves(fields: dict[str, str]) -> None:
    from .packing import unpack

    if "moves" in fields:
        raise Refusal(say("link-moves-twice"))
    packed = fields.pop("packed")
    fields["moves"] = unpack(packed, as_checked(fields), LONGEST_LINK)


def as_checked(fields: dict[str, str]) -> str:
    """The link's own words, since a later release may give its game more rules."""
    return "".join([f"{name}={fields[name]}&" for name in sorted(fields)])


def _check_length(query: str) -> None:
    if len(query) > LONGEST_LINK:
        raise Refusal(say("link-too-long", most=LONGEST_LINK))


def _unescaped(text: str) -> str | None:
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
        return None
