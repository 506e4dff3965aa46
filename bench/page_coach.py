"""How long the player waits for the coach, in the page."""

import json
import random

import solitaire
from bench.figures import percentile, report
from bench.stage import ordinary_moves, phone
from scripts.player import Player, link_to
from solitaire.engine.games import NAMES, find_game
from solitaire.english import english

GAMES = 12
HINTS_A_GAME = 10
REVIEWED_MOVES = 150

# From a press to the end of the frame that shows its answer.
TIMED = """async ([button, condition]) => {
  const done = { hint: () => document.querySelector(".hint-from"),
    review: () => document.querySelector(".findings p"),
    deal: ((from) => () => history.state.game !== from)(history.state.game) }[condition];
  const start = performance.now();
  [...document.querySelectorAll("button")].find((each) => each.innerText.trim() === button).click();
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (!done());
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


def report_hints(name: str, games: list[solitaire.Game], fair: bool = False) -> None:
    with phone(
        f"localStorage['solitaire.settings'] = '{json.dumps({'fairHints': fair})}'"
    ) as player:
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


def run() -> None:
    for name, fair in (("Klondike hint", False), ("Klondike fair hint", True)):
        deals = range(1, GAMES + 1)
        report_hints(
            name, [solitaire.new(deal=deal, draw=1 + deal % 2 * 2) for deal in deals], fair
        )
    for name in [name for name in NAMES[1:] if find_game(name).has_solver]:
        games = [solitaire.new(name, deal=deal) for deal in range(1, GAMES // 2 + 1)]
        if not find_game(name).deals_differ:
            games = [solitaire.new(name, **rules) for *_, rules in find_game(name).variants.presets]
        report_hints(f"{english(find_game(name).title)} hint", games)
    with phone() as player:
        reviews, new_games = [], []
        for game in lost_games():
            player.open(link_to(game))
            player.page.wait_for_timeout(1000)
            player.button("Menu").click()
            reviews.append(timed(player, "Review this game", "review"))
            player.button("Close").click()
            new_games.append(timed(player, "New game", "deal"))
    report("Review of a lost game: 90th percentile", percentile(reviews, 0.9), "ms", at_most=3000)
    report("New winnable game: 95th percentile", percentile(new_games, 0.95), "ms")
