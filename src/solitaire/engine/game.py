"""What a game gives the shared code, and what it needn't."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .cards import DECK, check_deck, read_cards
from .errors import Refusal
from .shuffle import shuffled
from .words import say

if TYPE_CHECKING:
    from .options import Rules, Variants
    from .page.shapes import View
    from .words import Message

    Json = dict[str, Any]
    Pick = int | str  # A piece by its id, or a pile by its name.

PLAYING = "playing"
STUCK = "stuck"
WON = "won"
LOST = "lost"


class Hint:
    def __init__(self, move: str, reason: Message) -> None:
        self.move = move
        self.reason = reason  # About "this" move.


class Game:
    """Pure methods over a state, of the game's own type, that never changes once it is made."""

    name: str
    title: Message
    variants: Variants

    # Whether it has a coach, and so proved deals, winning hints and reviews.
    has_solver = True
    # Whether that is in its own `coach` module. The general one serves any patience.
    has_own_coach = True
    # Their moves are saved with the player's, so no save depends on how they think.
    has_opponents = False
    # False for a puzzle that always starts the same way.
    deals_differ = True
    # False where taking a move back, or starting again, would give the game away.
    can_undo = True
    # Whether safe moves are made for a player who hasn't said.
    tidies = False
    # Whether `arrange` can set up any position, as it can where nothing is hidden.
    takes_positions = False
    # What the score counts, in a game that is played for it rather than for a win.
    played_for: str | None = None
    # Whether it is so seldom won that a stuck game's score is a result too.
    for_score = False
    # As in golf.
    lowest_score_is_best = False
    # A move that makes a stuck game winnable again, such as "shuffle". Verdicts leave it out.
    rescue: str | None = None
    piece = "card"

    # The deal. Its cards are text: those of a numbered deal, or checked from outside.

    def shuffle(self, number: int, rules: Rules) -> str:
        return " ".join(shuffled(number))

    def read_cards(self, text: str, rules: Rules) -> str:
        return " ".join(check_deck(read_cards(text), DECK, say("deck-of-52")))

    def start(self, cards: str, rules: Rules) -> Any:
        raise NotImplementedError

    def arrange(self, piles: dict[str, list[str]], rules: Rules) -> Any:
        """From the cards of each pile by its name. Together they must be the deck."""
        raise NotImplementedError

    # The rules.

    def moves(self, state: Any) -> list[str]:
        raise NotImplementedError

    def play(self, state: Any, move: str) -> Any:
        """Raises IllegalMove, saying why."""
        raise NotImplementedError

    def status(self, state: Any) -> str:
        raise NotImplementedError

    def score(self, state: Any) -> int | None:
        return None

    def to_go(self, state: Any) -> int:
        """How much is left to do, in any unit. A challenge's race is measured by it."""
        raise NotImplementedError

    def lead(self, state: Any) -> int | None:
        """In a match, the player's points ahead of the best opponent."""
        return None

    def as_listed(self, move: str) -> str:
        """A legal move as `moves` lists it, where `play` takes other spellings too."""
        return move

    # What the player sees and hears.

    def view(self, state: Any) -> Json:
        """What the player may know: "piles", "counters" and "moves". See docs/python.md."""
        raise NotImplementedError

    def uncovered(self, state: Any) -> Any:
        """For the review of a hand that is over: a state whose view shows every seat's cards."""
        return state

    def midway(self, state: Any, move: str) -> Any:
        """For a move that has a sequel, such as a finished run leaving, the state before that."""
        return None

    def text(self, state: Any) -> Message:
        """The table, for a terminal."""
        raise NotImplementedError

    def say_move(self, state: Any, move: str) -> Message:
        """A legal move, with no full stop."""
        raise NotImplementedError

    def narrate(self, before: Any, move: str, after: Any) -> Message:
        """What a move did, in sentences."""
        return say("sentence", words=self.say_move(before, move))

    # What the player touches.

    def interpret(self, state: Any, picks: list[Pick]) -> str:
        """The move that some picks mean, legal or not, so that `play` can say why."""
        raise NotImplementedError

    def best_move(self, state: Any, piece: int) -> str:
        """For a tap that is to play a piece."""
        return self.interpret(state, [piece])

    def home_move(self, state: Any, piece: int) -> str:
        """For the key that sends a piece home."""
        return self.best_move(state, piece)

    def plain_moves(self, state: Any, view: View) -> list[list[Pick]] | None:
        """The picks of each move that one tap on its first piece is enough for."""
        return None

    def stock_costs(self, state: Any) -> bool:
        """Whether the stock's next move costs something, so that a double tap mustn't make it."""
        return False

    # Help that needs no solver.

    def hint(self, state: Any) -> Hint | None:
        raise NotImplementedError

    def best_hint(self, state: Any) -> Hint | None:
        """In a game with no solver. It may need the kernel, which `hint` never does."""
        return self.hint(state)

    def safe_move(self, state: Any, last_move: str) -> str | None:
        """A move that can't cost the game."""
        return None

    def any_move_home(self, state: Any) -> str | None:
        return None

    def near_end(self, state: Any) -> bool:
        """Whether only routine is left."""
        return False

    def finish(self, state: Any, budget: int) -> list[str] | None:
        """The moves that end that routine, if a budget of nodes finds them."""
        return None

    # The opponents.

    def is_waiting(self, state: Any) -> bool:
        """Whether it is an opponent's turn."""
        return False

    def seats(self, rules: Rules) -> int:
        return 1

    def reply(self, state: Any) -> str:
        raise NotImplementedError

    def mover(self, move: str) -> str:
        """Which opponent made a move, or an empty text if the player did."""
        return ""

    def require_solver(self) -> None:
        if not self.has_solver:
            raise Refusal(say("no-solver", game=self.title))
