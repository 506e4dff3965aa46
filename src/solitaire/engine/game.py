"""The protocol: what a game gives the shared code."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, TypeVar

from .errors import Refusal

if TYPE_CHECKING:
    from collections.abc import Callable

    from .options import Rules, Variants

    Json = dict[str, Any]
    Pick = int | str  # A piece by its id, or a pile by its name.

State = TypeVar("State")

PLAYING = "playing"
STUCK = "stuck"
WON = "won"
LOST = "lost"


class Hint:
    """A move, and the reason for it."""

    def __init__(self, move: str, reason: str) -> None:
        self.move = move
        self.reason = reason


class Opponents(Generic[State]):
    """Their moves are saved with the player's, so no save depends on how they think."""

    def __init__(
        self,
        *,
        to_move: Callable[[State], bool],
        choose: Callable[[State], str],
        # Which of them made a move, or an empty text if the player did.
        mover: Callable[[str], str],
    ) -> None:
        self.to_move = to_move
        self.choose = choose
        self.mover = mover


class Game(Generic[State]):
    """One game, as pure functions over a state that never changes once it is made."""

    def __init__(
        self,
        *,
        name: str,
        title: str,
        variants: Variants,
        # The starting cards as text: of a numbered deal, and checked from outside.
        shuffle: Callable[[int, Rules], str],
        read_cards: Callable[[str, Rules], str],
        start: Callable[[str, Rules], State],
        moves: Callable[[State], list[str]],
        # Raises IllegalMove, saying why.
        play: Callable[[State, str], State],
        # For a move that has a sequel, such as a finished run leaving, the position before that.
        midway: Callable[[State, str], State | None] | None = None,
        status: Callable[[State], str],
        score: Callable[[State], int | None] = lambda _: None,
        # What the player may know: "piles", "counters" and "moves". See docs/python.md.
        view: Callable[[State], Json],
        text: Callable[[State], str],
        # The move that the player means by some picks, legal or not, so that `play` can say why.
        interpret: Callable[[State, list[Pick]], str],
        # What a move did, given the states before and after it, to be spoken.
        narrate: Callable[[State, str, State], str],
        hint: Callable[[State], Hint | None],
        # The move for a double tap on a piece, and for a single tap that is to play it. Left out,
        # each is what picking that piece alone means.
        home_move: Callable[[State, int], str] | None = None,
        best_move: Callable[[State, int], str] | None = None,
        # Given a view, the picks of each move that one tap on its first piece is enough for.
        plain_moves: Callable[[Json], list[list[Pick]]] | None = None,
        # Whether the stock's next move costs something, so that a double tap mustn't make it.
        stock_costs: Callable[[State], bool] = lambda _: False,
        # Whether safe moves are made for a player who hasn't said.
        tidies: bool = False,
        # A move that can't cost the game, given the player's last move.
        safe_move: Callable[[State, str], str | None] = lambda *_: None,
        # Whether only routine is left, and the moves that end it, within a budget of nodes.
        near_end: Callable[[State], bool] = lambda _: False,
        finish: Callable[[State, int], list[str] | None] = lambda *_: None,
        # A legal move as `moves` lists it, where `play` takes other spellings too.
        as_listed: Callable[[str], str] = str,
        # Where nothing is hidden: any position, from the cards of each pile by its name. Together
        # they must be the deck.
        arrange: Callable[[dict[str, list[str]]], State] | None = None,
        opponents: Opponents[State] | None = None,
        # Whether its folder has a coach/, and so proved deals, winning hints and reviews.
        has_solver: bool = True,
        # False for a puzzle that always starts the same way.
        deals_differ: bool = True,
        # False where taking a move back, or starting again, would give the game away.
        can_undo: bool = True,
        # What the score is called, in a game that is played for it rather than for a win.
        played_for: str | None = None,
        # A move that makes a stuck game winnable again, such as "shuffle". Verdicts leave it out.
        rescue: str | None = None,
        # What the coach calls one of its pieces.
        piece: str = "card",
    ) -> None:
        def picked_alone(state: State, piece: int) -> str:
            return interpret(state, [piece])

        self.name = name
        self.title = title
        self.variants = variants
        self.shuffle = shuffle
        self.read_cards = read_cards
        self.start = start
        self.moves = moves
        self.play = play
        self.midway = midway
        self.status = status
        self.score = score
        self.view = view
        self.text = text
        self.interpret = interpret
        self.narrate = narrate
        self.hint = hint
        self.home_move = home_move or picked_alone
        self.best_move = best_move or picked_alone
        self.plain_moves = plain_moves
        self.stock_costs = stock_costs
        self.tidies = tidies
        self.safe_move = safe_move
        self.near_end = near_end
        self.finish = finish
        self.as_listed = as_listed
        self.arrange = arrange
        self.opponents = opponents
        self.has_solver = has_solver
        self.deals_differ = deals_differ
        self.can_undo = can_undo
        self.played_for = played_for
        self.rescue = rescue
        self.piece = piece

    def require_solver(self) -> None:
        if not self.has_solver:
            raise Refusal(f"{self.title} has no solver, so it can't be solved or reviewed")
