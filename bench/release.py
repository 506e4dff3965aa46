"""The site of release 1.0, built from this repository's history, to measure today's beside."""

import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

from scripts.page import ROOT, SITE

COMMIT = "02b52f9"
BUILD = "from scripts.page import *; install_packages(ROOT, dev=False); build(ROOT)"


def builds() -> dict[str, Path | None]:
    """Each site by its name. None is today's."""
    folder = ROOT / ".venv" / f"release-{COMMIT}"
    if not (folder / SITE / "index.html").exists():
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        subprocess.run([sys.executable, "-c", BUILD], cwd=folder, check=True, capture_output=True)
    return {"Release 1.0": folder / SITE, "Now": None}
