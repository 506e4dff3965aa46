"""Whether memory stays flat over a hundred games in one page."""

import solitaire
from bench.figures import report
from bench.stage import ordinary_moves, phone
from scripts.player import Player

GAMES = 100
WARM_UP = 10
MB = 2**20

WATCH_WASM = """
window.memories = [];
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...parts) => {
  const made = await instantiate(...parts);
  memories.push(Object.values(made.instance.exports).find((each) => each.buffer));
  return made;
};
"""


def play_game(player: Player, deal: int) -> None:
    player.open_screen("Rules and deal")
    player.page.get_by_label("Deal number").fill(str(deal))
    player.button("Deal").click()
    game = solitaire.new("klondike", deal=deal)
    player.play_quickly(game, ordinary_moves(game, 200))
    assert player.figure("Moves").inner_text() == str(len(game.history))


def in_use(player: Player) -> dict[str, float]:
    """Measured on a fresh deal, so that the table holds as many faces each time."""
    player.new_game()
    player.page.wait_for_timeout(1500)
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("HeapProfiler.collectGarbage")
    return {
        "JavaScript heap, MB": devtools.send("Runtime.getHeapUsage")["usedSize"] / MB,
        "Python's memory, MB": player.page.evaluate("memories[0].buffer.byteLength") / MB,
        "Nodes in the page": devtools.send("Memory.getDOMCounters")["nodes"],
    }


def run() -> None:
    with phone(WATCH_WASM) as player:
        player.open()
        readings = {}
        for deal in range(1, GAMES + 1):
            play_game(player, deal)
            if deal in (WARM_UP, GAMES):
                readings[deal] = in_use(player)
    for name in readings[GAMES]:
        for games, reading in readings.items():
            report(f"{name}, after {games} games", reading[name], digits=1)
