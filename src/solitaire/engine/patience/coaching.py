"""What the coach does alike in any patience: hiding unseen cards, and giving reasons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import DECK
from ..coach.coaching import Coaching, Reason
from ..words import say
from .columns import ANY_GROUP
from .events import Event, events_of, helped_by, next_use, seen_faces, soon
from .harm import harm_of
from .notation import COLUMN, DEAL, DRAW, STOCK_MOVES, WASTE, number_of

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..game import Json
    from ..words import Message
    from .pile_game import PileGame
    from .position import Position

    Faces = dict[int | None, str]

# In moves. A reason further off than this would mean nothing to the player.
FARTHEST_AIM = 16
NO_CARD = len(DECK)
_NUMBER = {card: number for number, card in enumerate(DECK)}


def numbers(cards: Sequence[str]) -> list[int]:
    """As the kernel knows them."""
    return [_NUMBER[card] for card in cards]


def number_in(position: Position, pile: str) -> int:
    """For a pile that holds one card or none."""
    return (numbers(position.cards[pile]) or [NO_CARD])[0]


def column_bytes(position: Position) -> list[int]:
    """Each column as how many cards are face down, how many it has, and the cards."""
    found = []
    for pile in position.layout.columns.names:
        cards = position.cards[pile]
        found += [position.hidden[pile], len(cards)] + numbers(cards)
    return found


def draws_in(line: list[str]) -> tuple[int, Json]:
    """How many moves of the stock a line begins with, and the values that tell of them."""
    run = 0
    while run < len(line) and line[run] in STOCK_MOVES:
        run += 1
    draws = line[:run].count(DRAW)
    return run, {"draws": draws if run > 1 else None, "recycled": draws < run}


class PatienceCoaching(Coaching):
    moves_ahead = FARTHEST_AIM

    def __init__(self, game: PileGame) -> None:
        self.game = game

    def key(self, position: Position) -> object:
        layout = position.layout
        shown = " ".join(["".join(position.cards[pile]) for pile in layout.names])
        hidden = bytes([position.hidden[pile] for pile in layout.column_names])
        recycles = layout.stock and layout.stock.recycles_left(position)
        return shown, hidden, recycles, tuple(sorted(layout.rules.items()))

    def masked(self, position: Position) -> tuple[Position, list[int]]:
        places = position.unseen()
        unseen = [card for pile, count in places for card in position.cards[pile][:count]]
        cards = sorted(unseen, key=lambda card: _NUMBER[card])
        after, told = position.copy(), self.unseen_bytes(position, cards) if cards else []
        # The highest come up first, as an ace might finish a run that the real deal would not.
        for pile, count in places:
            after.cards[pile] = tuple(cards[-count:]) + position.cards[pile][count:]
            del cards[-count:]
        return after, told

    def unseen_bytes(self, position: Position, cards: list[str]) -> list[int]:
        return [len(cards)] + numbers(cards)

    def events(self, position: Position, line: list[str]) -> list[Event]:
        """No further than a deal, which buries whatever they were for."""
        ahead = line[: self.moves_ahead]
        return events_of(self.game, position, ahead[: (ahead + [DEAL]).index(DEAL)])

    def rival(self, position: Position, better: list[str]) -> Event | None:
        """The better line's first real choice, unless that is the stock."""
        for move in better:
            if move in STOCK_MOVES:
                break
            event = Event(position, move)
            if not event.is_safe():
                return event
            position = self.game.play(position, move)
        return None

    def harm(
        self, position: Position, move: str, better: list[str], hindsight: bool = False
    ) -> Message | None:
        return harm_of(self.game, position, move, better, hindsight)

    def explain(self, position: Position, line: list[str]) -> Reason:
        events, faces = self.events(position, line), seen_faces(position)
        count = len(soon(line))
        near = [each for each in events if each.moves <= count]
        if line[0] in STOCK_MOVES:
            reason = self._for_drawing(position, line, faces)
        elif events[0].turns_a_card:
            reason = Reason(say("turns-a-card"))
        elif events[0].is_safe():
            reason = Reason(say("is-safe"))
        else:
            found = self.why(events[0], near[1:], faces) or aim_of(events, faces)
            reason = Reason(found or say("prepares"))
        reason.aside = _card_to_keep(position, near, faces)
        return reason

    def _for_drawing(self, position: Position, line: list[str], faces: Faces) -> Reason:
        (run, when), after = draws_in(line), position
        for move in line[:run]:
            after = self.game.play(after, move)
        for count, move in enumerate(soon(line)[run:], run + 1):
            if move in STOCK_MOVES:
                break
            if move[0] == WASTE:
                said = say("brings-up", card=faces.get(after.ids[WASTE][-1]), **when)
                return Reason(said, count if count == run + 1 else run)
        if after.unseen() == position.unseen():
            return Reason(say("prepares"), run)
        return Reason(say("shows-more") if run > 1 else say("shows-a-card"), run)

    def why(self, event: Event, later: list[Event], faces: Faces) -> Message | None:
        """What a move of cards does, or what the next few moves do with it."""
        if event.uncovers is not None:
            plain = say("uncovers", card=faces.get(event.uncovers))
            found = _dug_for(event, later, faces) or use_of(event, later, faces)
            return found or (say("gets-a-card-home") if event.goes_home else plain)
        if event.frees_a_cell:
            return use_of(event, later, faces) or say("frees-a-cell")
        heirs = [each.piece for each in later if each.target == event.source]
        return say("empties-for", card=faces.get(heirs[0])) if heirs else say("empties-a-column")


def aim_of(events: list[Event], faces: Faces) -> Message | None:
    """For a move that does nothing by itself: the first gain that it helps towards, and when."""
    for each in helped_by(events[0], events[1:]):
        if each.moves > FARTHEST_AIM:
            break
        if each.completed():
            return say("towards-a-run", moves=each.moves)
        if each.turns_a_card:
            return say("towards-a-turn", column=number_of(each.source), moves=each.moves)
        if each.goes_home:
            return say("towards-home", card=faces.get(each.piece), moves=each.moves)
        if each.frees_a_column and not each.fills_a_column:
            return say("towards-a-gap", column=number_of(each.source), moves=each.moves)
    return None


def _dug_for(event: Event, later: list[Event], faces: Faces) -> Message | None:
    """What the line does with this column, until it puts a card back on it."""
    # Where any group moves, a card needn't be uncovered to go on another.
    lesser, must_dig = None, event.before.layout.columns.lift != ANY_GROUP
    for sequel in later:
        card, onto = faces.get(sequel.piece), faces.get(sequel.onto)
        if sequel.target == event.source and sequel.onto is not None:
            digs = sequel.onto != event.uncovers
            if sequel.piece == event.piece:
                break
            return lesser or say("uncovers-a-place", digs=digs, card=onto, other=card)
        if sequel.source != event.source:
            continue
        digs = sequel.piece != event.uncovers
        if sequel.goes_home:
            return say("uncovers-for-home", digs=digs, card=card)
        if sequel.frees_a_column:
            return say("helps-to-empty")
        if must_dig and sequel.onto is not None and not lesser:
            lesser = say("uncovers-to-build", digs=digs, card=card, onto=onto)
    return lesser


def use_of(event: Event, later: list[Event], faces: Faces) -> Message | None:
    """How the line makes use of the card in its new place."""
    for sequel in later:
        if sequel.piece == event.piece:
            break
        if sequel.onto == event.piece:
            return say("makes-a-place", card=faces.get(sequel.piece), cell=event.frees_a_cell)
        if sequel.follows_home(event):
            return say("lets-follow", card=faces.get(sequel.piece), cell=event.frees_a_cell)
    return None


def _card_to_keep(position: Position, events: list[Event], faces: Faces) -> Message | None:
    """A card that could go home now, but that the line builds on first."""
    home = position.layout.foundations
    moves = home.ready(position) if home else []
    ready = [position.ids[move.source][-1] for move in moves if move.source[0] == COLUMN]
    for event in events:
        if event.onto in ready and event is next_use(event.onto, events):
            return say("keep-to-build", card=faces[event.onto], other=faces.get(event.piece))
    return None
