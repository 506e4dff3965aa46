"""The few moves of an analysed game that are worth showing, each with its words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..game import WON
from ..words import say, sentences
from .choices import percent
from .review import evidence, habit_title, without_a_losing_move

if TYPE_CHECKING:
    from ..game import Game
    from ..page.shapes import Moment, Way
    from ..words import Message
    from .analysis import Analysis
    from .finds import Find
    from .slips import Slip

MOST_SLIPS = 3
FEWEST_MOMENTS = 2
TURN_OF_LUCK = 0.1
SHOWN_MOVES = 4


def moments_of(analysis: Analysis) -> list[Moment]:
    """The one that mattered most comes first."""
    decisive = [slip for slip in analysis.slips if slip.lost_the_game]
    mistakes = analysis.mistakes()
    # The move that stands and lost, then what was a mistake, and last bad luck that was undone.
    slips = [slip for slip in decisive if slip.history is analysis.standing.history]
    slips += [slip for slip in mistakes if slip not in slips]
    slips += [slip for slip in decisive if slip not in slips and not slip.is_mistake][:1]
    moments = [_of_slip(analysis, slip) for slip in slips[:MOST_SLIPS]]
    moments += _of_luck(analysis)[: max(0, FEWEST_MOMENTS - len(moments))]
    return moments + ([_of_find(analysis, analysis.find)] if analysis.find else [])


def _way(game: Game, state: Any, moves: list[str], shows: int, text: Message) -> Way:
    said = say("sentence", words=game.say_move(state, moves[0]))
    return {"moves": moves, "shows": min(shows, len(moves)), "say": said, "text": text}


def _of_slip(analysis: Analysis, slip: Slip) -> Moment:
    solver, played, standing = analysis.solver, slip.history.played, analysis.standing.history
    kind, is_undone = "mistake" if slip.is_mistake else "unlucky", slip.history is not standing
    harm, number = slip.harm(solver), slip.count + 1
    shared = 0
    while shared < slip.count and standing.played[shared : shared + 1] == [played[shared]]:
        shared += 1
    cost = sentences(harm or slip.instead(solver), evidence(solver, slip, True))
    made = played[slip.count : slip.count + max(slip.length, SHOWN_MOVES)]
    shows = (harm or {}).get("moves") or SHOWN_MOVES
    moment: Moment = {
        "kind": kind,
        "at": shared,
        "title": say(
            "moment-slip", number=number, kind=kind, undone=is_undone, lost=slip.lost_the_game
        ),
        "before": played[: slip.count],
        "ways": [
            _way(solver.game, slip.state, made, slip.length, cost),
            _way(solver.game, slip.state, slip.better, shows, slip.reason(solver)),
        ],
    }
    habit = slip.habit(solver)
    title = habit_title(solver, habit)
    if habit and title:
        moment["habit"] = habit, title
    return moment


def _plain(analysis: Analysis, kind: str, count: int, title: Message, text: Message) -> Moment:
    history = analysis.standing.history
    made = history.played[count : count + SHOWN_MOVES]
    way = _way(history.game, history.state_after(count), made, 1, text)
    return {
        "kind": kind,
        "at": count,
        "title": title,
        "before": history.played[:count],
        "ways": [way],
    }


def _of_find(analysis: Analysis, find: Find) -> Moment:
    game, turn = analysis.solver.game, find.turn
    if turn.unseen:
        yours, other = percent(find.odds.yours), percent(find.odds.other)
        text = say("moment-beat", yours=yours, other=other)
        cost = say("moment-would-leave", chance=other)
    else:
        text = say("moment-kept-win", losers=find.losers, moves=find.moves)
        cost = say("moment-would-lose")
    line = analysis.standing.history.played[turn.first :]
    harm = analysis.solver.coaching.harm(turn.state, find.rival, line)
    moment = _plain(analysis, "find", turn.first, say("moment-find", number=turn.first + 1), text)
    moment["ways"].append(_way(game, turn.state, [find.rival], 1, sentences(harm, cost)))
    return moment


def _of_luck(analysis: Analysis) -> list[Moment]:
    """The cards that changed the chance most."""
    (chances, chosen), history = analysis.course(), analysis.standing.history
    turns, swings = analysis.standing.turns, []
    for turn, following in zip(turns, turns[1:]):
        end = following.first
        before = chances[end - 1] + chosen[end]
        is_news = turn.unseen and turn.unseen != following.unseen
        if is_news and abs(chances[end] - before) >= TURN_OF_LUCK and not analysis.slip_of(turn):
            swings.append((-abs(chances[end] - before), end, before))
    moments = []
    for _, end, before in sorted(swings)[:FEWEST_MOMENTS]:
        states = history.state_after(end - 1), history.state_after(end)
        shown = history.game.narrate(states[0], history.played[end - 1], states[1])
        change = say("moment-swing", before=percent(before), after=percent(chances[end]))
        title = say("moment-luck", number=end, good=chances[end] > before)
        moments.append(_plain(analysis, "luck", end - 1, title, sentences(shown, change)))
    return moments


def outcome_of(analysis: Analysis) -> Message:
    history, known = analysis.standing.history, analysis.standing.known
    game, decisive = history.game, [slip for slip in analysis.slips if slip.lost_the_game]
    for slip in decisive:
        if slip.history is history:
            move = game.say_move(slip.state, slip.move)
            return say("review-lost-by", number=slip.count + 1, move=move, rescue=game.rescue)
    if decisive and known["winnable"] == len(history.played):
        return say("review-taken-back", won=history.status == WON)
    if history.status == WON and analysis.mistakes():
        return say("review-won-anyway", moves=len(history.played))
    return without_a_losing_move(history, known)
