import json
import os
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect, sync_playwright

from scripts.browser import chromium_options
from scripts.player import Player
from scripts.serving import serving
from solitaire.cli.common import SITE
from solitaire.server import create_app

from .pseudo import build_in
from .stores import PLAIN_HOST
from .watching import COURTS_ON_DEMAND

LAPTOP = (1366, 768)
SCALE = 0.5
SHARED_OPTIONS = {"has_touch", "is_mobile", "reduced_motion"}
# Only a failing test waits this long, and a busy machine can make a passing one slow.
PATIENCE_MS = 20_000
UNWANTED_FEATURES = (
    # Each new profile would load pages for its address bar, which costs as much as a short test.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # This list replaces Playwright's own, so these repeat the part of it that matters here.
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "MediaRouter"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch", "AimEnabled"),
)
# A busy machine must not outlast the page's own patience, or a remark's time on the table.
STRETCH_TIMERS = """{
  const later = setTimeout;
  window.setTimeout = (work, ms, ...given) => later(work, ms > 1000 ? 10 * ms : ms, ...given);
}"""
# Nothing here looks at pixels, and painting them is a fifth of the work.
UNPAINTED = """document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync("html, dialog, ::backdrop { opacity: 0 }");"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def site():
    """The built site. SOLITAIRE_SITE names another build to test."""
    return Path(os.environ.get("SOLITAIRE_SITE", SITE))


@pytest.fixture(scope="package")
def translated_site(tmp_path_factory):
    return build_in(tmp_path_factory.mktemp("translated"))


@pytest.fixture(scope="package")
def address(site):
    with serving(create_app(site)) as served:
        yield served


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    options = chromium_options()
    options["args"] += [
        f"--disable-features={','.join(UNWANTED_FEATURES)}",
        f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
        "--no-proxy-server",
        # No page lives long enough to repay the optimising compilers.
        "--js-flags=--no-opt --no-maglev",
        *(f"--force-device-scale-factor={SCALE}", "--disable-gpu", "--disable-software-rasterizer"),
    ]
    with playwright.chromium.launch(**options) as launched:
        yield launched


class SharedPage(Page):
    """A tab that serves test after test, until one does something to it that can't be undone."""

    is_spoilt = False

    def __getattribute__(self, name):
        if name in ("clock", "close", "context", "emulate_media", "on"):
            self.is_spoilt = True
        return super().__getattribute__(name)


@pytest.fixture(scope="package")
def idle_tabs():
    """By their options. One that has compiled the page before opens it at half the cost."""
    return defaultdict(list)


def new_tab(browser, options):
    usual = {
        "locale": "en-GB",
        "service_workers": "block",
        "reduced_motion": "reduce",
        "device_scale_factor": SCALE,
    }
    context = browser.new_context(**usual | options)
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(STRETCH_TIMERS + UNPAINTED)
    if "service_workers" not in options:
        context.add_init_script(COURTS_ON_DEMAND)
    page = context.new_page()
    page.devtools = context.new_cdp_session(page)
    page.__class__ = SharedPage
    return page


def forget_everything(page, address):
    page.unroute_all(behavior="ignoreErrors")
    # The game journals itself as it is left, so it must be left first.
    page.goto(address + "licences.txt")
    page.devtools.send("Page.resetNavigationHistory")
    page.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    stores = {"origin": address.removesuffix("/"), "storageTypes": "local_storage,indexeddb"}
    page.devtools.send("Storage.clearDataForOrigin", stores)


@pytest.fixture
def visit(browser, address, idle_tabs):
    """Opens the page with nothing stored, or in a new tab `beside` another player's.

    The test fails if any page throws, logs an error or asks anything of another origin. A query
    of None leaves the tab blank. `script` runs before the page's own. A tab is `new` if its
    browser must have fetched nothing.
    """
    faults, undo = [], ExitStack()

    def note_error(line):
        if line.type == "error":
            faults.append(f"{line.text} {line.location['url']}")

    def put_away(page, idle):
        if idle is None or page.is_spoilt:
            return page.context.close()
        forget_everything(page, address)
        return idle.append(page)

    def take_tab(options, may_share):
        idle = idle_tabs[str(options)] if may_share and options.keys() <= SHARED_OPTIONS else None
        page = idle.pop() if idle else new_tab(browser, options)
        undo.callback(put_away, page, idle)
        return page

    def tab_beside(player):
        page = Page.context.fget(player.page).new_page()
        undo.callback(page.close)
        return page

    def open_page(
        query="",
        size=LAPTOP,
        *,
        at=address,
        settings=None,
        script=None,
        beside=None,
        new=False,
        **options,
    ):
        page = tab_beside(beside) if beside else take_tab(options, at == address and not new)
        page.set_viewport_size({"width": size[0], "height": size[1]})
        ours = (at, f"blob:{at.split('/')[0]}//{at.split('/')[2]}")
        for event, listener in [
            ("pageerror", lambda fault: faults.append(fault)),
            ("console", note_error),
            ("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url)),
        ]:
            Page.on(page, event, listener)
            undo.callback(page.remove_listener, event, listener)
        text = json.dumps(json.dumps(settings))
        choosing = f"if (location.host) localStorage['solitaire.settings'] ??= {text}"
        for each in filter(None, [settings and choosing, script]):
            added = page.add_init_script(each)
            if not beside:
                undo.callback(lambda added=added: page.is_spoilt or added.close())
        player = Player(page, at)
        if query is not None:
            player.open(query)
        return player

    open_page.faults = faults
    with undo:
        yield open_page
    assert faults == []
