import json
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.browser import chromium_options
from scripts.player import Player
from scripts.serving import serving
from solitaire.cli.common import SITE
from solitaire.server import create_app

from .stores import PLAIN_HOST
from .watching import COURTS_ON_DEMAND

LAPTOP = (1366, 768)
SCALE = 0.5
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

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def site():
    """The built site. SOLITAIRE_SITE names another build to test."""
    return Path(os.environ.get("SOLITAIRE_SITE", SITE))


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
        # With no GPU, painting is much of a test's cost. Nothing here looks at pixels.
        *(f"--force-device-scale-factor={SCALE}", "--disable-gpu", "--disable-software-rasterizer"),
    ]
    with playwright.chromium.launch(**options) as launched:
        yield launched


@pytest.fixture
def visit(browser, address):
    """Opens the page in a fresh profile, or in a new tab `beside` another player's.

    The test fails if any page throws, logs an error or asks anything of another origin. A query
    of None leaves the tab blank. `script` runs before the page's own.
    """
    contexts, faults = [], []

    def note_error(line):
        if line.type == "error":
            faults.append(f"{line.text} {line.location['url']}")

    def new_context(size, settings, options):
        usual = {
            "service_workers": "block",
            "reduced_motion": "reduce",
            "device_scale_factor": SCALE,
        }
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(viewport=viewport, **usual | options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(STRETCH_TIMERS)
        if "service_workers" not in options:
            context.add_init_script(COURTS_ON_DEMAND)
        if settings:
            text = json.dumps(json.dumps(settings))
            context.add_init_script(
                f"if (location.host) localStorage['solitaire.settings'] ??= {text}"
            )
        contexts.append(context)
        return context

    def open_page(
        query="", size=LAPTOP, *, at=address, settings=None, script=None, beside=None, **options
    ):
        context = beside.page.context if beside else new_context(size, settings, options)
        page = context.new_page()
        ours = (at, f"blob:{at.split('/')[0]}//{at.split('/')[2]}")
        page.on("pageerror", faults.append)
        page.on("console", note_error)
        page.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
        if script:
            page.add_init_script(script)
        player = Player(page, at)
        if query is not None:
            player.open(query)
        return player

    open_page.faults = faults
    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
