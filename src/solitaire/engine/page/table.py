"""The game on the table. Each command answers with a scene."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import links, record
from ..days import day_number, day_number_at
from ..errors import IllegalMove, Refusal
from ..game import PLAYING, WON
from ..games import DEFAULT, find_game
from ..history import begin
from ..words import say, sentences
from . import attempt as attempts
from . import scenes
from .attempt import Attempt
from .hints import Hints, ordinary_advice, shown_hint
from .starters import STARTERS

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..game import Json, Pick
    from ..history import History
    from ..options import Rules
    from ..words import Message
    from .shapes import Advice, Daily, Scene, View


# How many unplayed deals in a row Undo can take back the stakes of.
MOST_SKIPPED = 8
# What Restart keeps.
_OF_THE_DEAL = ("grade", "day", "usual", "numbered", "par", "goal", "timely", "challenge")


class Table:
    def __init__(self) -> None:
        self._attempt: Attempt | None = None
        self._now = 0
        self._today = 0
        self._hints = Hints()
        self._finish: tuple[Any, list[str] | None] = None, None  # A state, and the way to win it.
        # The deals that New game and Restart have dealt since a move was last made.
        self._unplayed: list[Attempt] = []

    @property
    def attempt(self) -> Attempt:
        if self._attempt is None:
            raise Refusal(say("no-game"))
        return self._attempt

    def pass_time(self, now: int, spent_ms: int, zone: int = 0) -> None:
        """Before each command: the time, how long the clock has run, and the time zone."""
        self._now, self._today = now, day_number_at(now, zone)
        if self._attempt and self._attempt.history.status != WON:
            self._attempt.ms += spent_ms

    # Changing games. Each builds the next game first, so that a refusal leaves this one as it is.

    def resume(self, save: str, stored_at: int | None = None) -> Scene:
        self._attempt = _stored(save, stored_at)
        return scenes.scene(self.attempt, None, [])

    def switch_to(self, save: str, stored_at: int | None = None) -> Scene:
        """Carry on with another game. The one on the table waits as it is."""
        left, self._attempt = self.attempt, _stored(save, stored_at)
        return scenes.scene(
            self.attempt,
            say("sentence", words=self.attempt.history.game.title),
            [left, self.attempt],
        )

    def deal(
        self, name: str, game: str, rules: Rules, deal: object, grade: str | None = None
    ) -> Scene:
        history = begin(find_game(game), rules, deal, None)
        return self._deal_afresh(name, history, say("said-new-game"), {"grade": grade})

    def deal_number(self, name: str, game: str, rules: Rules, deal: object) -> Scene:
        history = begin(find_game(game), rules, deal, None)
        return self._begin(name, history, say("said-new-game"), {"numbered": True}, True)

    def deal_starter(self, name: str, chance: int) -> Scene:
        return self.deal(name, DEFAULT, {}, STARTERS[chance % len(STARTERS)], "winnable")

    def deal_daily(self, name: str, daily: Daily, again: bool = False) -> Scene:
        left, history = self.attempt, begin(find_game(daily["game"]), {}, daily["deal"], None)
        facts = dict(self._terms_of(daily), again=again or None)
        if left.history.game is history.game:
            facts["usual"] = left.usual or left.history.rules
        return self._begin(name, history, say("said-daily"), facts, False)

    def count_as(self, daily: Daily) -> Scene:
        """The game on the table came by a challenge, and is a daily deal too."""
        for fact, value in self._terms_of(daily).items():
            setattr(self.attempt, fact, value)
        return self._changed(None, [])

    def _terms_of(self, daily: Daily) -> Json:
        terms: Json = {"grade": "winnable", "day": daily["day"]}
        terms.update(par=daily["par"], goal=daily["goal"])
        return dict(terms, timely=self._today <= day_number(daily["day"]))

    def restart(self, name: str) -> Scene:
        left = self.attempt
        if not left.history.game.can_undo:
            raise IllegalMove(say("no-restart", game=left.history.game.title))
        if not (left.history.played or left.made):
            return scenes.scene(self.attempt, say("said-at-start"), [])
        facts = {fact: getattr(left, fact) for fact in _OF_THE_DEAL}
        return self._deal_afresh(name, left.history.restarted(), say("said-restarted"), facts)

    def open_link(
        self, name: str, query: str, any_deal: int, grade: str | None = None
    ) -> Scene | None:
        """None if the link asks for nothing, or for the very position that is on the table."""
        history = links.read_link(query, any_deal)
        if history is None or (self._attempt and _is_same(history, self._attempt.history)):
            return None
        facts = {"grade": grade, "numbered": not grade or None}
        return self._begin(name, history, say("said-link"), facts, False)

    def take_on(self, name: str, query: str, facts: Json) -> Scene:
        """Begin a challenge, or the new deal after one. As with any link, no game is given up."""
        history: Any = links.read_link(query, 1)
        return self._begin(name, history, say("said-new-game"), facts, False)

    def take_up(self, save: str) -> Scene:
        """Go back to an earlier game. Deals that were dealt by a slip cost nothing."""
        earlier = attempts.from_data(record.parse(save))
        left = self.attempt
        self._set_aside(left)
        if left.made:
            earlier.previous = left.id
        skipped = self._slips(left)[:-1] if earlier.id == left.previous else []
        refunded = [each for each in skipped if each.result]
        for each in refunded:
            each.withdraw_loss()
        self._attempt = earlier
        return self._changed(say("said-earlier-game"), refunded + [left])

    def fork(self, name: str) -> Scene:
        """Carry on under another id, because another tab has stored other moves under this one."""
        attempt = self.attempt
        attempt.previous, attempt.id = attempt.id, name
        if attempt.result:
            attempt.result["id"] = name
        return self._changed(None, [])

    def offer_finish(self, moves: list[str] | None) -> None:
        """The page is offering Auto Complete, so leaving this position is a win."""
        self._finish = self.attempt.history.state, moves

    def _set_aside(self, attempt: Attempt) -> None:
        state, moves = self._finish
        finish = moves if state is attempt.history.state else None
        attempt.set_aside(self._now, self._today, finish)

    def _slips(self, attempt: Attempt) -> list[Attempt]:
        """The run of unplayed deals that ends in this one, if it is such a deal."""
        return self._unplayed if attempt in self._unplayed[-1:] and not attempt.made else []

    def _deal_afresh(self, name: str, history: History, said: Message, facts: Json) -> Scene:
        left = self._attempt
        slips = self._slips(left) if left and left.history.game is history.game else []
        if slips and slips[-1].previous:
            facts["previous"] = slips[-1].previous  # Undo is for the game that was being played.
        scene = self._begin(name, history, said, facts, True)
        self._unplayed = slips[-MOST_SKIPPED:] + [self.attempt]
        return scene

    def _begin(
        self, name: str, history: History, said: Message, facts: Json, gives_up: bool
    ) -> Scene:
        left = self._attempt
        replaced = left if left and left.history.game is history.game else None
        if replaced:
            self._set_aside(replaced)
            if gives_up:
                replaced.give_up(self._now)
        self._attempt = Attempt(history, name, replaced.id if replaced else None)
        for fact, value in facts.items():
            setattr(self._attempt, fact, value)
        if replaced and (replaced.made or replaced.again) and history.game.deals_differ:
            self._attempt.again = (
                facts.get("again") or replaced.history.cards == history.cards or None
            )
        return self._changed(said, [left] if left else [])

    # Playing. `tidy` is the player's setting that sends safe cards home.

    def play(self, choices: list[list[Pick]], tidy: bool) -> Scene:
        """Play the first choice of picks that is legal, or refuse with the reason for the first."""
        refusals = []
        for picks in choices:
            try:
                return self._play_meant(self.attempt.history.game.interpret, picks, tidy)
            except IllegalMove as refusal:
                refusals.append(refusal)
        raise refusals[0]

    def send_home(self, piece: int, tidy: bool) -> Scene:
        return self._play_meant(self.attempt.history.game.home_move, piece, tidy)

    def play_best(self, piece: int, tidy: bool) -> Scene:
        """It is refused only if the piece has no move at all."""
        history = self.attempt.history
        try:
            return self._play_meant(history.game.best_move, piece, tidy)
        except IllegalMove:
            idle = [each["picks"] for each in history.view()["moves"] if each["picks"][0] == piece]
            if not idle:
                raise
            return self.play(idle, tidy)

    def redirect(self, picks: list[Pick], tidy: bool) -> Scene:
        """Make another move in place of the one that a tap has just made. It is no undo."""
        attempt = self.attempt
        attempt.undo()
        attempt.undos -= 1
        undone, attempt.history.undone = attempt.history.undone, []  # Or it would count as tried.
        try:
            return self.play([picks], tidy)
        except IllegalMove:
            attempt.history.undone = undone
            attempt.redo()
            raise

    def send_all_home(self) -> Scene:
        game = self.attempt.history.game
        first = game.any_move_home(self.attempt.history.state)
        if not first:
            raise IllegalMove(say("none-goes-home"))
        return self._play_on(first, lambda state, _: game.any_move_home(state))

    def _play_meant(self, meaning: Callable[[Any, Any], str], touched: object, tidy: bool) -> Scene:
        history = self.attempt.history
        move = meaning(history.state, touched)
        return self._play_on(move, history.game.safe_move if tidy else lambda *_: None)

    def _play_on(self, first: str, sequel: Callable[[Any, str], str | None]) -> Scene:
        attempt, history = self.attempt, self.attempt.history
        first_frame = len(history.played) + 1
        move: str | None = first
        follows_a_run = self._hints.goes_on_after(move)
        had_missed = attempt.has_missed_its_goal
        said: list[Message] = []
        while move:
            before = history.state
            attempt.play(move, bool(said))
            said.append(history.game.narrate(before, move, history.state))
            move = sequel(history.state, move)
        scene = self._changed(sentences(*said), [], first_frame)
        if attempt.has_missed_its_goal and not had_missed:
            scene["warning"] = say("goal-missed")
        scene["hintGoesOn"] = self._hints.next_is_owed = follows_a_run and history.status == PLAYING
        return scene

    def reply(self, move: str) -> Scene:
        """Play an opponent's move, which the second engine has chosen."""
        history = self.attempt.history
        before = history.state
        history.play(move)
        said = history.game.narrate(before, move, history.state)
        return self._changed(said, [], len(history.played))

    def complete(self, moves: list[str]) -> Scene:
        """Play a finish that was found elsewhere, once the rules have shown that it wins."""
        attempt, history = self.attempt, self.attempt.history
        state = history.state
        for move in moves:
            state = history.game.play(state, move)
        if history.game.status(state) != WON:
            raise IllegalMove(say("no-finish"))
        first_frame = len(history.played) + 1
        for place, move in enumerate(moves):
            attempt.play(move, place > 0)
        return self._changed(say("said-completed"), [], first_frame)

    def undo(self) -> Scene:
        history = self.attempt.history
        if not history.game.can_undo:
            raise IllegalMove(say("no-undo", game=history.game.title))
        if not history.played:
            raise IllegalMove(say("nothing-to-undo"))
        self.attempt.undo()
        undone = history.game.say_move(history.state, history.undone[-1])
        return self._changed(say("said-undid", move=undone), [])

    def redo(self) -> Scene:
        history = self.attempt.history
        if not history.undone:
            raise IllegalMove(say("nothing-to-redo"))
        first, state = len(history.played), history.state
        self.attempt.redo()
        said = []
        for move in history.played[first:]:
            before, state = state, history.game.play(state, move)
            said.append(history.game.narrate(before, move, state))
        return self._changed(say("said-redid", all=said), [])

    def go_back(self, count: int) -> Scene:
        """Undo many moves at once."""
        self.attempt.go_back(min(count, len(self.attempt.history.played)))
        return self._changed(say("said-back-to", move=count), [])

    def try_again(self, before: list[str]) -> Scene:
        """Go to where these moves lead from the deal, though some were undone and played over."""
        attempt, played, count = self.attempt, self.attempt.history.played, 0
        attempt.history.restarted().play_all(before)  # A refusal must leave the game as it is.
        while count < len(played) and before[count : count + 1] == [played[count]]:
            count += 1
        attempt.go_back(count)
        for move in before[count:]:
            attempt.play(move, False)
        return self._changed(say("said-back-to", move=len(before)), [])

    def hint(self, advice: Advice | None = None, is_owed: bool = False) -> Scene:
        """Show the coach's advice, or an ordinary hint if the coach couldn't be reached."""
        advice = advice or ordinary_advice(self.attempt.history)
        hint = shown_hint(self.attempt.history, advice)
        if not (is_owed or self._hints.next_is_owed or self._hints.on_show):
            self.attempt.hints += 1
        self.attempt.note_hint()
        scene = self._changed(None, [])
        scene["hint"] = hint
        self._hints.on_show = advice["moves"]
        return scene

    def count_hint(self) -> Scene:
        """For help with a move that has been made."""
        self.attempt.hints += 1
        return self._changed(None, [])

    def keep_time(self) -> Scene:
        return scenes.scene(self.attempt, None, [self.attempt])

    # Questions, which change nothing.

    def frame(self, count: int, midway: bool = False) -> View:
        history = self.attempt.history
        return history.view(scenes.midway(history, count) if midway else history.state_after(count))

    def was_safe(self) -> bool:
        """Whether the last move is one that the game could have made for the player."""
        history = self.attempt.history
        state = history.state_after(len(history.played) - 1)
        move = history.game.safe_move(state, "")
        while move and move != history.played[-1]:  # It needn't have been the first of several.
            state = history.game.play(state, move)
            move = history.game.safe_move(state, "")
        return bool(move)

    def save(self) -> str:
        return self.attempt.to_text()

    def link(self, with_moves: bool) -> str:
        return links.write_link(self.attempt.history, with_moves)

    def _changed(
        self, said: Message | None, left: list[Attempt], first_frame: int | None = None
    ) -> Scene:
        self._hints = Hints()
        self.attempt.carry_on(self._now, self._today)
        return scenes.after_change(self.attempt, said, left + [self.attempt], first_frame)


def _stored(save: str, stored_at: int | None) -> Attempt:
    attempt = attempts.from_data(record.parse(save))
    if attempt.withdrawn is None and not attempt.result:
        attempt.until = attempt.until or stored_at  # Storing it anew mustn't pass for a Resume.
    return attempt


def _is_same(one: History, other: History) -> bool:
    return all(
        getattr(one, name) == getattr(other, name) for name in ("game", "rules", "cards", "played")
    )
