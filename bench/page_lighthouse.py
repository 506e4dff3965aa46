"""Lighthouse's scores for the home page and two games', with its preset for a phone."""

import json
import os
import shlex
import subprocess
from statistics import median

from bench.figures import report
from scripts.browser import chromium_options
from scripts.serving import serving
from solitaire.cli.common import SITE
from solitaire.server import create_app

PAGES = ("", "klondike/", "freecell/")
CATEGORIES = ("performance", "accessibility", "best-practices", "seo")
RUNS = 3


def scores_of(command: str, address: str) -> dict[str, float]:
    options = ["--quiet", "--output=json", "--chrome-flags=--headless --no-sandbox"]
    browser = {"CHROME_PATH": str(chromium_options().get("executable_path") or "")}
    printed = subprocess.check_output(
        [*shlex.split(command), address, *options], env=os.environ | browser
    )
    categories = json.loads(printed)["categories"]
    return {name: 100 * categories[name]["score"] for name in CATEGORIES}


def run(command: str | None) -> None:
    if not command:
        print("  Give --lighthouse COMMAND to run it.")
        return
    with serving(create_app(SITE)) as address:
        for page in PAGES:
            runs = [scores_of(command, address + page) for _ in range(RUNS)]
            for name in CATEGORIES:
                report(f"/{page}: {name}", median(each[name] for each in runs), at_least=95)
