"""How soon the first move is possible, on a first visit and on a later one."""

from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Playwright

from bench.figures import report
from bench.release import builds
from bench.stage import PHONE, long_game, ordinary_moves, site_and_driver, wait_until_stored_offline
from scripts.browser import chromium_options, launch_chromium
from scripts.player import Player, link_to

RUNS = 5
SLOW_LINE = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}

# Each moment is the end of the first frame that shows it.
NOTE_MOMENTS = """
window.moment = (selector) => new Promise((resolve) => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    watcher.disconnect();
    const asked = performance.now();
    requestAnimationFrame(() => setTimeout(() => resolve([asked, performance.now()])));
  });
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
});
window.moments = Promise.all(["[data-status]", "[data-status][aria-busy=false]"].map(moment));
"""
READ_MOMENTS = """async () => {
  const [[, table], [asked, ready]] = await moments;
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const before = files.filter((file) => file.startTime < asked);
  return { table, ready, bytes: before.reduce((sum, file) => sum + file.transferSize, 0) };
}"""


def first_visit(playwright: Playwright, address: str) -> dict[str, float]:
    with launch_chromium(playwright) as browser:
        page = browser.new_page(**PHONE)
        page.add_init_script(NOTE_MOMENTS)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        page.goto(address)
        moments: dict[str, float] = page.evaluate(READ_MOMENTS)
        return moments


def later_visits(playwright: Playwright, address: str) -> list[dict[str, float]]:
    """Each is in a browser that has only just started."""
    game = long_game(225)
    for move in ordinary_moves(game, 75):
        game.play(move)
    times = []
    with TemporaryDirectory() as profile:
        for query in [link_to(game)] + [""] * RUNS:
            options: dict[str, Any] = {**chromium_options(), **PHONE}
            with playwright.chromium.launch_persistent_context(profile, **options) as context:
                player = Player(context.pages[0], address)
                player.page.add_init_script(NOTE_MOMENTS)
                # The browser's own start-up would otherwise compete with the page.
                player.page.wait_for_timeout(1500)
                player.open(query)
                times.append(player.page.evaluate(READ_MOMENTS))
                wait_until_stored_offline(player)
                assert player.figure("Moves").inner_text() == "300"
    return times[1:]


def medians(visits: list[dict[str, float]]) -> dict[str, float]:
    return {name: median(visit[name] for visit in visits) for name in visits[0]}


def run() -> None:
    for name, site in builds().items():
        with site_and_driver(site) as (address, playwright):
            first = medians([first_visit(playwright, address) for _ in range(RUNS)])
            later = medians(later_visits(playwright, address))
        for what, value, unit, target in [
            ("transferred before the engine is ready", first["bytes"] / 1000, "KB", 270),
            ("first visit, cards that take a tap", first["table"], "ms", 900),
            ("first visit, the engine is ready", first["ready"], "ms", None),
            ("later visit, the game as it was left", later["table"], "ms", 200),
            ("later visit, the engine is ready", later["ready"], "ms", None),
        ]:
            report(f"{name}: {what}", value, unit, at_most=None if site else target)
