"""Reads and damages what the page stores, and works its backup and statistics screens."""

import json
from pathlib import Path

from playwright.sync_api import expect

import solitaire

DEAL = "?game=klondike&deal=24"
# The browser takes this name to the loopback address, but doesn't trust it as it does localhost.
PLAIN_HOST = "solitaire.test"

_IN_DATABASE = """async ([store, entries]) => {
  const answer = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const db = await answer(indexedDB.open("solitaire"));
  const transaction = db.transaction(store, "readwrite");
  const done = new Promise((resolve) => (transaction.oncomplete = resolve));
  const opened = transaction.objectStore(store);
  for (const [key, value] of Object.entries(JSON.parse(entries))) opened.put(value, key);
  const [keys, values] = await Promise.all([answer(opened.getAllKeys()), answer(opened.getAll())]);
  await done;
  db.close();
  return JSON.stringify(Object.fromEntries(keys.map((key, place) => [key, values[place]])));
}"""
# Every write waits behind a transaction that lasts until `release()`, or until its tab closes.
_HOLD = """() => new Promise((held) => {
  indexedDB.open("solitaire").onsuccess = ({ target: { result: db } }) => {
    const saves = db.transaction("saves", "readwrite").objectStore("saves");
    let holding = true;
    window.release = () => (holding = false);
    const hold = () => (saves.count().onsuccess = () => { held(); if (holding) hold(); });
    hold();
  };
})"""
_UNTIL = """async () => {
  for (const end = Date.now() + 20000; !(await (CONDITION)); ) {
    if (Date.now() > end) throw new Error("Still false: " + SOURCE);
    await new Promise((again) => setTimeout(again, 10));
  }
}"""


def until(player, condition):
    """Playwright's own wait needs eval, which the page's policy forbids."""
    script = _UNTIL.replace("CONDITION", condition).replace("SOURCE", json.dumps(condition))
    player.page.evaluate(script)


def wait_until_stored(player):
    until(player, "!Object.keys(localStorage).some((key) => key.includes('.journal.'))")


def step_out(player):
    """Leaves the game for a page of the same origin that runs none of its code."""
    wait_until_stored(player)
    page, outside = player.page, player.address + "outside"
    blank = {"body": '<link rel="icon" href="data:,">', "content_type": "text/html"}
    page.route(outside, lambda route: route.fulfill(**blank), times=1)
    page.goto(outside)
    # Leaving journals the game again, with its time. That sound copy would hide any damage.
    page.evaluate("localStorage.clear()")


def stored(player, store, put=None):
    """Everything in one store by key, after putting some entries in."""
    return json.loads(player.page.evaluate(_IN_DATABASE, [store, json.dumps(put or {})]))


def hold_the_store(player):
    player.page.evaluate(_HOLD)


def game_id(player):
    return player.page.evaluate("history.state.game")


def begun(visit, draws=2, **options):
    """A player some moves into deal 24, and the same game in Python."""
    player, game = visit(DEAL, **options), solitaire.new("klondike", deal=24)
    player.play(game, ["draw"] * draws)
    return player, game


def expect_playable(player):
    moves = int(player.figure("Moves").inner_text())
    player.click("s")
    expect(player.figure("Moves")).to_have_text(str(moves + 1))


def notices(player):
    return player.page.locator(".notices")


def result(number, **changes):
    """A finished game at draw 1, long ago."""
    facts = {"format": 1, "id": f"old{number}", "game": "klondike", "at": 10**12 + 1000 * number}
    facts |= {"rules": "draw=1&recycles=unlimited&scoring=standard", "won": number % 3 > 0}
    facts |= {"ms": 200_000 + number, "moves": 100 + number % 50, "score": number % 700}
    return facts | {"undos": number % 2, "hints": 0, "given": 0} | changes


def backup_of(**lists):
    empty = {"settings": {}, "saves": [], "results": [], "kept": []}
    return {"kind": "solitaire backup", "format": 1} | empty | lists


def back_up(player):
    player.open_screen("Backup and restore")
    with player.page.expect_download() as download:
        player.button("Save a backup").click()
    backup = json.loads(Path(download.value.path()).read_bytes())
    player.button("Close").click()
    return backup


def offer_file(player, content):
    """Gives the open backup screen a file, as a path, bytes or data. Returns what it says."""
    if not isinstance(content, Path):
        buffer = content if isinstance(content, bytes) else json.dumps(content).encode()
        content = {"name": "backup.json", "mimeType": "application/json", "buffer": buffer}
    line = player.page.locator("dialog [role=status]")
    # The line is emptied while a file is read, and the last file's words must not be taken.
    line.evaluate("""(line) => {
      window.answered = new Promise((answer) =>
        new MutationObserver(() => line.textContent && answer(line.textContent))
          .observe(line, { childList: true, characterData: true, subtree: true }));
    }""")
    player.page.locator("dialog input[type=file]").set_input_files(content)
    return player.page.evaluate("window.answered")


def restore(player, content):
    player.open_screen("Backup and restore")
    said = offer_file(player, content)
    player.button("Close").click()
    return said


def figures(player):
    """What the open statistics screen shows, by name. Empty if no game counts yet."""
    player.page.get_by_label("Rules", exact=True).wait_for()
    names, values = (
        player.page.locator(f"dialog {tag}").all_text_contents() for tag in ("dt", "dd")
    )
    chart = player.page.locator("dialog .chart [role=img]")
    bars = {"Chart": chart.get_attribute("aria-label")} if names else {}
    return dict(zip(names, values, strict=True)) | bars


def statistics(player):
    player.open_screen("Statistics")
    shown = figures(player)
    player.button("Close").click()
    return shown


def played_and_won(player):
    shown = statistics(player)
    return tuple(int(shown.get(name, "0").replace(",", "")) for name in ("Played", "Won"))
