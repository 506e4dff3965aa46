"""Gin Rummy against OpenSpiel: its count of deadwood, and its SimpleGinRummyBot."""

import random
from typing import Any

from bench.figures import report
from bench.matches import Level, duel_in_hands, duel_in_matches
from solitaire.engine.cards import DECK, RANK, SUIT
from solitaire.engine.games.gin_rummy import melds, opponent, rules
from solitaire.engine.games.gin_rummy.sight import Sight
from solitaire.engine.match import State

GAME = "gin-rummy"
POSITIONS = 5000
MATCH_DEALS = 200

Deck = tuple[str, ...]


class Simple:
    """OpenSpiel's bot, which is given the same hand in OpenSpiel's own game.

    Hands are scored by our rules, so both sides' melds and lay-offs are the best that there are.
    """

    def __init__(self) -> None:
        import pyspiel

        self.peer, self.game = pyspiel.gin_rummy, pyspiel.load_game("gin_rummy")
        self.make = pyspiel.make_simple_gin_rummy_bot
        self.utils = self.peer.GinRummyUtils(13, 4, rules.HAND_SIZE)
        self.actions = {card: self.utils.card_int(card) for card in DECK} | {
            rules.DRAW: self.peer.DRAW_STOCK_ACTION,
            rules.TAKE: self.peer.DRAW_UPCARD_ACTION,
            rules.PASS: self.peer.PASS_ACTION,
        }
        self.moves = {action: move for move, action in self.actions.items()}
        self.mended = 0
        self.dealt: object = None

    def _copy_of(self, state: State) -> Any:
        """It is kept up with the hand. Its first seat always opens."""
        dealt: Any = state.dealt
        if dealt is not self.dealt:
            self.dealt, self.copy, self.followed = dealt, self.game.new_initial_state(), 0
            for card in dealt.held[dealt.turn] + dealt.held[1 - dealt.turn] + dealt.discards:
                self.copy.apply_action(self.actions[card])
        moves = [move for _, move in state.moves]
        for place in range(self.followed, len(moves)):
            self.copy.apply_action_with_legality_check(self.actions[moves[place]])
            if moves[place] == rules.DRAW:
                self.copy.apply_action(self.actions[dealt.stock[moves[:place].count(rules.DRAW)]])
        self.followed = len(moves)
        return self.copy

    def __call__(self, state: State) -> str:
        hand: Any = state.hand
        theirs = self._copy_of(state)
        bot = self.make(self.game.get_parameters(), theirs.current_player())
        action = bot.step(theirs)
        if action == self.peer.KNOCK_ACTION:
            move = rules.KNOCK + self.moves[bot.step(theirs.child(action))]
        else:
            move = self.moves[action]
        if rules.card_in(move) != hand.just_taken:
            return str(move)
        # OpenSpiel lets a card go straight back. The next best discard stands in for it.
        self.mended += 1
        return opponent.casual(Sight(hand, ()))

    def deadwood(self, cards: Deck) -> int:
        """Of ten cards only. Given eleven, it melds before it discards, and can count high."""
        return int(self.utils.min_deadwood([self.actions[card] for card in cards]))


def random_hand(chance: random.Random) -> Deck:
    """Half are from a few ranks or suits, so that melds abound and overlap."""
    ranks, suits = chance.choice(((13, 4), (13, 4), (13, 4), (4, 4), (6, 3), (7, 2)))
    lowest, chosen = chance.randint(1, 14 - ranks), chance.sample(range(4), suits)
    pool = [card for card in DECK if 0 <= RANK[card] - lowest < ranks and SUIT[card] in chosen]
    return tuple(chance.sample(pool, rules.HAND_SIZE + chance.randint(0, 1)))


def run_deadwood() -> None:
    chance, agreed = random.Random(2), 0
    peers_deadwood = Simple().deadwood
    for _ in range(POSITIONS):
        cards = random_hand(chance)
        if len(cards) > rules.HAND_SIZE:
            theirs = {card: peers_deadwood(melds.without(cards, [card])) for card in cards}
            agreed += melds.deadwood_by_discard(cards) == theirs
        else:
            agreed += melds.arranged(cards).count == peers_deadwood(cards)
    report("Least deadwood agrees with OpenSpiel", agreed, at_least=POSITIONS)


def run_against_simple() -> None:
    strong, expert, simple = Level(GAME, "strong"), Level(GAME, "expert"), Simple()
    duel_in_matches("Strong against Simple", strong, simple, MATCH_DEALS)
    duel_in_matches("Expert against Simple", expert, simple, MATCH_DEALS, 75)
    report("Its discards that our rules forbid, replaced", simple.mended)
    expert.report_times()


def run() -> None:
    run_deadwood()
    casual, strong, expert = (Level(GAME, each) for each in ("casual", "strong", "expert"))
    duel_in_matches("Strong against casual", strong, casual, MATCH_DEALS)
    duel_in_matches("Expert against strong", expert, strong, MATCH_DEALS, 60)


def run_house_rules() -> None:
    casual, strong, expert = (Level(GAME, each) for each in ("casual", "strong", "expert"))
    duel_in_hands("Strong against casual", strong, casual, 500, oklahoma="yes")
    duel_in_hands("Expert against strong", expert, strong, 150, oklahoma="yes")
