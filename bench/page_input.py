"""From a tap to the next paint, with the processor slowed four times."""

import random
import time

from playwright.sync_api import CDPSession

from bench.figures import percentile, report
from bench.release import builds
from bench.stage import long_game, ordinary_moves, phone, wait_until_stored_offline
from scripts.player import Player, face_up_cards, link_to, touches

SLOWDOWN = 4
MOVES = 100
UNDOS = 10
BARE_TAPS = 60
# A brisk player, at about four taps a second. The gaps vary, so taps meet every part of a glide.
FINGER_DOWN_MS = 60
BETWEEN_TAPS_MS = (100, 300)
CHANCE = random.Random(1)

# The browser's own measure, which runs until the frame is on the screen. It is in steps of 8 ms,
# and leaves out whatever takes under 16.
WATCH_TAPS = """
window.taps = new Map();
new PerformanceObserver((list) => {
  for (const { interactionId: id, duration } of list.getEntries())
    if (id) taps.set(id, Math.max(duration, taps.get(id) ?? 0));
}).observe({ type: "event", durationThreshold: 16 });
"""


def tap(devtools: CDPSession, x: float, y: float) -> None:
    """Playwright's own tap lifts the finger as it lands, so that the lift waits behind a frame."""
    for kind, points, pause_ms in (
        ("touchStart", [{"x": x, "y": y}], FINGER_DOWN_MS),
        ("touchEnd", [], CHANCE.uniform(*BETWEEN_TAPS_MS)),
    ):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        time.sleep(pause_ms / 1000)


def tap_times(player: Player, earlier_moves: int) -> list[float]:
    page, game = player.page, long_game(earlier_moves)
    player.open(link_to(game))
    wait_until_stored_offline(player)
    page.wait_for_timeout(2000)
    undo = player.button("Undo").bounding_box()
    assert undo
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    count = 0
    for move in ordinary_moves(game, MOVES):
        first, *rest = player.points(*touches(game, move))
        game.play(move)
        tap(devtools, *first)
        count += 1
        player.wait_for_answer()
        # A second tap that had nothing to do would flatter the figures.
        if player.face_up_cards() != face_up_cards(game):
            tap(devtools, *rest[0])
            count += 1
        player.pause()
    for _ in range(UNDOS):
        tap(devtools, undo["x"] + 20, undo["y"] + 20)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    player.wait_for_answer()
    assert player.figure("Moves").inner_text() == str(len(game.history) - UNDOS)
    slow: list[float] = page.evaluate("[...taps.values()]")
    return slow + [16] * (count + UNDOS - len(slow))


def bare_tap_times(player: Player) -> list[float]:
    """The least that this machine allows: a page that only counts its taps."""
    page = player.page
    page.set_content('<meta name=viewport content="width=device-width"><h1>0</h1>')
    page.evaluate(WATCH_TAPS + "onpointerup = () => document.body.firstChild.innerText++; 0")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for _ in range(BARE_TAPS):
        tap(devtools, 100, 300)
    slow: list[float] = page.evaluate("[...taps.values()]")
    return slow + [16] * (BARE_TAPS - len(slow))


def run() -> None:
    with phone() as player:
        times = bare_tap_times(player)
    report("Tap to paint on a bare page: median", percentile(times, 0.5), "ms")
    report("Tap to paint on a bare page: 95th percentile", percentile(times, 0.95), "ms")
    for earlier_moves, when in ((0, "from the deal"), (3000, "from move 3,000")):
        for name, site in builds().items():
            with phone(WATCH_TAPS, site) as player:
                times = tap_times(player, earlier_moves)
            for what, share, target in (("median", 0.5, 24), ("95th percentile", 0.95, 40)):
                value = percentile(times, share)
                report(f"{name}: {when}, {what}", value, "ms", at_most=None if site else target)
