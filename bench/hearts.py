"""Hearts: our rules against OpenSpiel's, and our opponents against each other and xinxin."""

import random
import shlex
import subprocess
from statistics import fmean
from typing import Any

from bench.figures import report, report_share
from bench.matches import Level, Player, deals, dealt, played, report_mean
from solitaire.engine.cards import DECK, SUITS
from solitaire.engine.games.hearts.rules import MOON, PASSES, PLAYERS, TRICKS, HeartsHand
from solitaire.engine.match import State

GAME = "hearts"
# Every one of OpenSpiel's parameters. Only `qs_breaks_hearts` is not its default.
OUR_RULES = {
    "pass_cards": True,
    "no_pts_on_first_trick": True,
    "can_lead_any_club": False,
    "jd_bonus": False,
    "avoid_all_tricks_bonus": False,
    "qs_breaks_hearts": False,
    "must_break_hearts": True,
    "can_lead_hearts_instead_of_qs": False,
}
ACTION = {card: "23456789TJQKA".index(card[0]) * 4 + SUITS.index(card[1]) for card in DECK}
CARD = {action: card for card, action in ACTION.items()}
RANDOM_HANDS = 400
# Every way for two sides to take two seats each, so that neither has the better cards.
SEATINGS = ((0, 2), (1, 3), (0, 1), (2, 3), (0, 3), (1, 2))


def _dealt(deck: list[str], number: int) -> tuple[HeartsHand, Any]:
    """The same hand, by our rules and by OpenSpiel's."""
    import pyspiel

    hand = HeartsHand(tuple(deck), {}, number)
    state = pyspiel.load_game("hearts", OUR_RULES).new_initial_state()
    state.apply_action(PASSES[number % len(PASSES)])
    for place in range(TRICKS):
        for seat in range(PLAYERS):
            state.apply_action(ACTION[hand.held[seat][place]])
    return hand, state


def _played(hand: HeartsHand, state: Any, move: str) -> HeartsHand:
    for card in move.split("+"):
        state.apply_action(ACTION[card])
    return hand.play(move)


def run_rules() -> None:
    chance, positions, differences, scores = random.Random(1), 0, 0, 0
    for number in range(RANDOM_HANDS):
        deck = chance.sample(DECK, len(DECK))
        if number % 5 == 0:
            # Long suits bring up the rare rules, such as a first trick with only points to play.
            deck.sort(key=lambda card: SUITS.index(card[1]) + chance.gauss(0, 0.3))
        hand, state = _dealt(deck, number)
        while not hand.outcome:
            moves = hand.moves()
            # OpenSpiel passes a card at a time.
            ours = {card for move in moves for card in move.split("+")}
            theirs = {CARD[action] for action in state.legal_actions()}
            positions += 1
            differences += (hand.turn, ours) != (state.current_player(), theirs)
            hand = _played(hand, state, chance.choice(moves))
        scores += list(hand.outcome.points) != [MOON - each for each in state.returns()]
    report(f"Legal moves differ from OpenSpiel's ({positions:,} positions)", differences, at_most=0)
    report(f"Scores differ from OpenSpiel's ({RANDOM_HANDS} hands)", scores, at_most=0)


class Xinxin:
    """A program built around nathansttt/hearts, as docs/games/hearts.md says.

    Its simulations are set again and again, so that it spends as long on a choice as the expert.
    """

    def __init__(self, program: subprocess.Popen[str], expert: Level) -> None:
        self.program, self.expert = program, expert
        self.times: list[float] = []
        self.simulations: list[int] = []

    def __call__(self, state: State) -> str:
        hand: Any = state.hand
        if len(hand.moves()) == 1:
            return str(hand.moves()[0])
        count = 2000
        if self.times and self.expert.times:
            count = int(sum(self.simulations) / sum(self.times) * fmean(self.expert.times))
        cards = [card for held in state.dealt.held for card in held]
        cards += [card for _, move in state.moves for card in move.split("+")]
        print(count, hand.direction, *cards, file=self.program.stdin, flush=True)
        move, seconds = next(self.program.stdout or iter(())).split()
        self.times.append(float(seconds))
        self.simulations.append(count)
        return move


def duel(
    name: str, ours: Level, theirs: Player, count: int, least: float | None = None, **rules: Any
) -> None:
    leads = []
    for deal in deals(count):
        lead = 0
        for seats in SEATINGS:
            players = [ours if seat in seats else theirs for seat in range(PLAYERS)]
            points = played(dealt(ours.game, deal, deal, **rules), players).totals
            lead += sum(points) - 2 * sum(points[seat] for seat in seats)
        leads.append(lead / 2 / len(SEATINGS))
    report_mean(f"{name}: {count * len(SEATINGS):,} hands", leads, "pts", at_least=least)


def moons(level: Level, count: int) -> int:
    ends = [played(dealt(level.game, deal, deal), [level] * PLAYERS) for deal in deals(count)]
    return sum(sum(end.totals) > MOON for end in ends)


def run_opponents() -> None:
    casual, strong, expert = (Level(GAME, each) for each in ("casual", "strong", "expert"))
    duel("Strong against casual", strong, casual, 300)
    report_share("Moons among four strong", moons(strong, 1000), 1000)
    duel("Expert against strong", expert, strong, 150, 1.5)
    report_share("Moons among four experts", moons(expert, 800), 800, at_most=7)
    expert.report_times()


def run_xinxin(command: str | None) -> None:
    if not command:
        print("  Give --xinxin COMMAND to play against it.")
        return
    expert, pipe = Level(GAME, "expert"), subprocess.PIPE
    with subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, text=True) as program:
        xinxin = Xinxin(program, expert)
        duel("Expert against xinxin", expert, xinxin, 100, 0)
    expert.report_times()
    report("xinxin: CPU time a choice, mean", 1000 * fmean(xinxin.times), "ms", digits=1)
    report("xinxin: simulations a choice, mean", fmean(xinxin.simulations))


def run_house_rules() -> None:
    casual, strong, expert = (Level(GAME, each) for each in ("casual", "strong", "expert"))
    duel("Strong against casual", strong, casual, 100, 0, jack="yes", queen="yes")
    duel("Expert against strong", expert, strong, 30, 0, jack="yes", queen="yes")
