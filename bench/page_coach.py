"""How long the player waits for the coach, in the page."""

import itertools
import json
import random
from contextlib import AbstractContextManager

import solitaire
from bench.figures import percentile, report
from bench.stage import ordinary_moves, phone
from scripts.player import Player, link_to
from solitaire.engine.coach.coaching import coaching_for
from solitaire.engine.coach.deals import EASY, HARD
from solitaire.engine.coach.solver import WINNABLE
from solitaire.engine.game import Game
from solitaire.engine.games import find_game
from solitaire.engine.options import spelt
from solitaire.english import english

GAMES = 12
HINTS_A_GAME = 10
NEW_GAMES = 20
REVIEWED_MOVES = 150

# From a press to the end of the frame that shows its answer.
TIMED = """async ([button, condition]) => {
  const done = { hint: () => document.querySelector(".hint-from"),
    review: () => document.querySelector(".findings p"),
    deal: ((from) => () => history.state.game !== from)(history.state.game) }[condition];
  const start = performance.now();
  [...document.querySelectorAll("button")].find((each) => each.innerText.trim() === button).click();
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (!done() && performance.now() - start < 60000);
  if (!done()) throw new Error(`${button} had no answer in a minute`);
  return performance.now() - start;
}"""


def timed(player: Player, button: str, condition: str) -> float:
    return float(player.page.evaluate(TIMED, [button, condition]))


def hint_times(player: Player, games: list[solitaire.Game]) -> list[float]:
    """The player goes their own way between hints, so that nearly each one needs a search."""
    times = []
    # Otherwise a move with a sequel would still be on show when the next was made.
    player.page.emulate_media(reduced_motion="reduce")
    for game in games:
        player.open(link_to(game))
        player.page.wait_for_timeout(1000)
        for _ in range(HINTS_A_GAME):
            if moves := ordinary_moves(game, 7):
                times.append(timed(player, "Hint", "hint"))
                player.play(game, moves)
                player.page.wait_for_timeout(100)
    return times


def phone_set_to(**settings: object) -> AbstractContextManager[Player]:
    return phone(f"localStorage['solitaire.settings'] = '{json.dumps(settings)}'")


def report_hints(name: str, games: list[solitaire.Game], fair: bool = False) -> None:
    # Cards that went home by themselves would part the page's game from ours.
    with phone_set_to(fairHints=fair, safeHome=False) as player:
        times = hint_times(player, games)
    report(f"{name}: median of {len(times)}", percentile(times, 0.5), "ms")
    report(f"{name}: 95th percentile", percentile(times, 0.95), "ms", at_most=300)


def lost_games() -> list[solitaire.Game]:
    """Deals that could be won, and were lost by careless play."""
    games: list[solitaire.Game] = []
    chance, deal = random.Random(1), 0
    while len(games) < GAMES:
        deal += 1
        game = solitaire.new(deal=deal, draw=3 if deal % 2 else 1)
        if game.solve(1).verdict != "winnable":
            continue
        while len(game.history) < REVIEWED_MOVES and game.moves():
            careful = ordinary_moves(game, 1) if chance.random() < 0.8 else []
            game.play((careful or [chance.choice(game.moves())])[0])
        if len(game.history) == REVIEWED_MOVES and game.solve(1).verdict == "unwinnable":
            games.append(game)
    return games


def coached(names: list[str]) -> list[Game]:
    return [game for game in map(find_game, names) if game.has_solver]


def run_hints(names: list[str]) -> None:
    """Each game's presets take turns."""
    for game in coached(names):
        presets = [rules for _, rules in game.variants.presets]
        for fair in (False, True):
            deals = zip(range(1, GAMES // 2 + 1), itertools.cycle(presets))
            games = [solitaire.new(game.name, deal=deal, **rules) for deal, rules in deals]
            if not fair or coaching_for(game).masked(games[0]._history.state)[1]:
                report_hints(english(game.title) + (" fair hint" if fair else " hint"), games, fair)


def run_deals(names: list[str]) -> None:
    """One press follows another at once, so that no deal has been found beforehand."""
    for level in (WINNABLE, EASY, HARD):
        with phone_set_to(deals=level) as player:
            player.page.emulate_media(reduced_motion="reduce")
            for game in [game for game in coached(names) if game.deals_differ]:
                for _, rules in game.variants.presets:
                    player.open(link_to(solitaire.new(game.name, deal=1, **rules)))
                    player.new_game()
                    times = [timed(player, "New game", "deal") for _ in range(NEW_GAMES)]
                    title = " ".join([game.name, *map(spelt, rules.values())])
                    slow = percentile(times, 0.95)
                    report(f"{title}, {level}: 95th percentile", slow, "ms", at_most=1000)


def run() -> None:
    for name, fair in (("Klondike hint", False), ("Klondike fair hint", True)):
        deals = range(1, GAMES + 1)
        report_hints(
            name, [solitaire.new(deal=deal, draw=1 + deal % 2 * 2) for deal in deals], fair
        )
    with phone() as player:
        reviews, new_games = [], []
        for game in lost_games():
            # Moves that came with a link wouldn't be judged.
            player.open(link_to(game, moves=False))
            player.play_quickly(
                solitaire.new(cards=game.cards, **game.view()["rules"]), game.history
            )
            player.page.wait_for_timeout(1000)
            player.button("Menu").click()
            reviews.append(timed(player, "Review this game", "review"))
            player.button("Close").click()
            new_games.append(timed(player, "New game", "deal"))
    report("Review of a lost game: 90th percentile", percentile(reviews, 0.9), "ms", at_most=3000)
    report("New winnable game: 95th percentile", percentile(new_games, 0.95), "ms")
