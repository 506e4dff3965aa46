"""Finds and launches Chromium for the tests and benchmarks, which import `scripts.browser`.

`python -m scripts.browser` installs one if there is none.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import TypedDict

from playwright.sync_api import Browser, Playwright, sync_playwright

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
    args: list[str]


def find_chromium() -> str | None:
    """The Chromium installed on this computer, or None to use Playwright's own."""
    if chosen := os.environ.get("CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise FileNotFoundError(f"CHROMIUM is set to {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, NAMES + MAC_PROGRAMS)), None)


def chromium_options() -> ChromiumOptions:
    """Keyword arguments for Playwright's `launch` and `launch_persistent_context`."""
    return {"executable_path": find_chromium(), "args": list(FLAGS)}


def launch_chromium(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(**chromium_options())


def _have_chromium() -> bool:
    if find_chromium():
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
    # Older releases of Debian have only the whole browser.
    return any(
        subprocess.call([*install, package], env=unattended) == 0 and find_chromium()
        for package in NAMES[:2]
    )


def _install_with_playwright() -> bool:
    return subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]) == 0


def main() -> None:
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
