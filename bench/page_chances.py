"""How long the page takes over the chance of winning."""

import itertools

import solitaire
from bench.figures import percentile, report
from bench.page_coach import coached, phone_set_to
from bench.stage import ordinary_moves
from scripts.player import Player, link_to
from solitaire.english import english

DEALS, MOVES_A_DEAL, MOVES_BETWEEN_STARTS = 3, 8, 15

# Notes the time from each question to the worker to its answer.
TIMER = """
window.chanceTimes = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (question) {
  const start = performance.now();
  const note = ({ data }) => {
    if (data.ticket === question.ticket) chanceTimes.push(performance.now() - start);
  };
  if (question.name === "reviews.chance") this.addEventListener("message", note);
  post.call(this, question);
};
"""


def time_after(player: Player, game: solitaire.Game, move: str) -> float:
    player.page.evaluate("chanceTimes.length = 0")
    player.play(game, [move])
    return float(player.page.wait_for_function("() => chanceTimes[0]").json_value())


def times_in(player: Player, game: solitaire.Game) -> list[float]:
    """The first answer is left out, as it waits for the worker to start."""
    player.open(link_to(game))
    player.page.wait_for_selector(".chance[aria-busy=false]")
    player.page.wait_for_timeout(1000)
    return [time_after(player, game, move) for move in ordinary_moves(game, MOVES_A_DEAL)[:-1]]


def run(names: list[str]) -> None:
    """Each game's presets take turns, and each deal is opened further on than the last."""
    with phone_set_to(showChance=True, safeHome=False) as player:
        player.page.add_init_script(TIMER)
        player.page.emulate_media(reduced_motion="reduce")
        for each in coached(names):
            times = []
            for number, (_, rules) in zip(range(DEALS), itertools.cycle(each.variants.presets)):
                game = solitaire.new(each.name, deal=number + 1, **rules)
                for move in ordinary_moves(game, number * MOVES_BETWEEN_STARTS)[:-MOVES_A_DEAL]:
                    game.play(move)
                times += times_in(player, game)
            title = english(each.title)
            report(f"{title}: median of {len(times)}", percentile(times, 0.5), "ms")
            report(f"{title}: longest", max(times), "ms", at_most=100)
