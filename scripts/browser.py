"""Finds and launches Chromium for the tests and benchmarks, which import `scripts.browser`.

`python -m scripts.browser` installs one if there is none, and says if WebKit is missing.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import TypedDict

from playwright.sync_api import Browser, Playwright, sync_playwright

from scripts.webkit import NO_WEBKIT, has_webkit

# The shell is Chromium without its windows, which makes the tests a fifth quicker.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
MAC_PROGRAMS = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# The browser's own calls home would add noise to timings, and stall on a closed network.
FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
)


class ChromiumOptions(TypedDict):
    executable_path: str | None
    channel: str | None
    args: list[str]


def find_chromium(*, whole: bool = False) -> str | None:
    """The Chromium installed on this computer, or None to use Playwright's own."""
    if chosen := os.environ.get("CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise FileNotFoundError(f"CHROMIUM is set to {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, NAMES[whole:] + MAC_PROGRAMS)), None)


def chromium_options(*, whole: bool = False) -> ChromiumOptions:
    """Keyword arguments for Playwright's `launch` and `launch_persistent_context`."""
    program = find_chromium(whole=whole)
    # Without this channel, Playwright would launch its own shell.
    channel = "chromium" if whole and not program else None
    return {"executable_path": program, "channel": channel, "args": list(FLAGS)}


def launch_chromium(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(**chromium_options())


def _have_chromium() -> bool:
    if find_chromium(whole=True):
        return True
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def _install_with_apt() -> bool:
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")):
        return False
    unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    # One stale source fails the update, yet the install may still work.
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    install = ["apt-get", "install", "-qq", "--no-install-recommends"]
    # Older releases of Debian have no shell.
    return any(
        subprocess.call([*install, *packages], env=unattended) == 0 and find_chromium(whole=True)
        for packages in (NAMES[:2], NAMES[1:2])
    )


def _install_with_playwright() -> bool:
    return subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]) == 0


def main() -> None:
    if not has_webkit():
        print(NO_WEBKIT, flush=True)
    try:
        if _have_chromium():
            return
    except FileNotFoundError as error:
        sys.exit(str(error))
    print("Installing Chromium for the browser tests.", flush=True)
    if not (_install_with_apt() or _install_with_playwright()):
        sys.exit("Could not install Chromium. Install it or Chrome, or set CHROMIUM to its path.")


if __name__ == "__main__":
    main()
