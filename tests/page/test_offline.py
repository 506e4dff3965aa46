import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from scripts.browser import chromium_options
from scripts.player import link_to
from scripts.serving import serving
from solitaire.cli.export import export
from solitaire.engine.games import NAMES
from solitaire.server import create_app

from .games_to_play import nearly_won
from .stores import begun, played_and_won, until
from .watching import COURTS_ON_DEMAND, choose, expect_table

SCREENS = [
    "Games",
    "Daily deal",
    "Review this game",
    "Rules and deal",
    "Statistics",
    "Share",
    "Settings",
    "How to play",
    "Keyboard shortcuts",
    "Backup and restore",
]
ANY_DEAL = {"pace": "instant", "deals": "any", "safeHome": False}


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder):
    handler = partial(QuietHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def test_after_one_visit_to_an_export_everything_works_with_no_server_and_no_network(
    visit, site, tmp_path, monkeypatch
):
    monkeypatch.setattr("solitaire.cli.common.SITE", site)
    path = "games/cards/"
    export(tmp_path / path)
    with static_host(tmp_path) as root:
        player, game = begun(visit, at=root + path, service_workers="allow")
        asked = []
        player.page.context.on("request", lambda request: asked.append(request.url))
        player.button("Menu").click()
        expect(player.page.locator("dialog")).to_contain_text("Ready to play offline")
        until(player, "navigator.serviceWorker.controller")
        # Once this shows, the second engine has nothing left to fetch.
        player.button("Statistics").click()
        player.page.get_by_label("Rules", exact=True).wait_for()
    context = player.page.context
    context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    context.set_offline(True)
    player.page.close()

    player = visit(beside=player, at=root + path)
    expect_table(player, game)
    player.page.wait_for_selector("html.courts", state="attached")
    player.button("Menu").click()
    for screen in SCREENS:
        player.button(screen).click()
        expect(player.page.locator("dialog h2")).to_have_text(screen.removesuffix(" this game"))
        expect(player.page.get_by_text("One moment")).to_have_count(0)
        player.button("Back").click()
    player.button("Puzzles").click()
    expect(player.page.locator(".practice-words")).to_contain_text("The obvious move loses")
    game, _ = nearly_won(moves_left=3)
    player.open("index.html" + link_to(game))
    # The second engine finds this finish, and counts it.
    player.button("Auto Complete").click()
    player.wait_for_status("won")
    assert played_and_won(player) == (1, 1)
    # Opening it as a page would make the browser look for a favicon.ico.
    assert "MicroPython" in player.page.evaluate("fetch('licences.txt').then((got) => got.text())")
    assert any("court" in url for url in asked)
    assert [url for url in asked if not url.startswith(player.address)] == []


def test_after_one_visit_every_file_is_kept_and_every_game_is_coached_with_no_server(visit, site):
    with serving(create_app(site)) as address:
        player = visit(
            at=address, service_workers="allow", script=COURTS_ON_DEMAND, settings=ANY_DEAL
        )
        player.button("Menu").click()
        expect(player.page.locator("dialog")).to_contain_text("Ready to play offline")
        until(player, "navigator.serviceWorker.controller")
        player.button("Statistics").click()
        player.page.get_by_label("Rules", exact=True).wait_for()
    page = player.page
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)
    files = [
        f"assets/{file.name}"
        for file in site.glob("assets/*")
        if file.suffix not in (".br", ".gz")
        # Other languages, and what only a link's preview or a reader with no scripts needs.
        and not file.name.startswith(("words-", "preview-", "reading-"))
    ]
    fetch_all = "(files) => Promise.all(files.map(async (file) => (await fetch(file)).ok))"
    assert page.evaluate(fetch_all, files) == [True] * len(files)
    player.button("Close").click()
    # A deal that has no hint gets a panel instead.
    answer = page.locator(".remark, .panel").first
    for name in NAMES:
        choose(player, name)
        player.wait_for_opponents()
        player.button("Hint").click()
        expect(answer).not_to_contain_text("Thinking")
        expect(answer).not_to_contain_text("couldn't start")
        player.open_screen("How to play")
        expect(page.locator("dialog .prose h3").first).to_be_visible()
        page.keyboard.press("Escape")


def test_the_manifest_and_its_icons_make_the_site_installable(visit):
    player = visit()
    session = player.page.context.new_cdp_session(player.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    manifest = player.page.request.get(player.address + "manifest.webmanifest").json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "./")
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    for icon in manifest["icons"]:
        png = player.page.request.get(player.address + icon["src"]).body()
        assert f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}" == icon["sizes"]


def test_chromium_would_install_the_site(playwright, address, tmp_path):
    # The shell doesn't judge this, and a private profile can install nothing.
    options = chromium_options(whole=True)
    with playwright.chromium.launch_persistent_context(tmp_path, **options) as context:
        page = context.new_page()
        page.goto(address)
        answer = context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert answer["installabilityErrors"] == []
        page.goto(address + "licences.txt")
        assert context.new_cdp_session(page).send("Page.getInstallabilityErrors")[
            "installabilityErrors"
        ]


def test_the_site_opens_from_its_host_if_the_browser_has_emptied_the_cache(visit, site):
    app = create_app(site)
    upgraded = False

    async def host(scope, receive, send):
        gone = upgraded and "/page-" in scope.get("path", "")
        await app(scope | {"path": "/gone"} if gone else scope, receive, send)

    with serving(host) as address:
        player, game = begun(visit, at=address, service_workers="allow")
        until(player, "navigator.serviceWorker.controller")
        player.page.evaluate(
            "async () => { for (const n of await caches.keys()) await caches.delete(n) }"
        )
        upgraded = True
        player.reload()
        expect_table(player, game)
        player.page.context.close()
