"""The Makefile's set-up: `python -m scripts.prepare STEP...`, run by the Python in .venv.

A step is skipped while its files are as it last left them. Contents are compared rather than
times, which miss a deleted file and, in the make of macOS, two changes in one second.
"""

import hashlib
import importlib
import json
import subprocess
import sys
import tomllib
from collections.abc import Callable, Iterable
from pathlib import Path

from scripts import kernel, page
from scripts.page import ROOT, BuildError

STAMPS = Path(sys.prefix) / "stamps"
PYPROJECT = ROOT / "pyproject.toml"
CONSTRAINTS = ROOT / "constraints.txt"
WEB = ROOT / "web"
LOCK = WEB / "package-lock.json"


def fingerprint(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in sorted(files):
        if path.is_file():
            # The whole path, since a checkout that has moved must be installed again.
            digest.update(bytes(path) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def run_if_changed(
    name: str,
    action: Callable[[], None],
    inputs: Iterable[Path],
    outputs: Callable[[], Iterable[Path]] = tuple,
) -> None:
    stamp = STAMPS / name.replace(" ", "-")
    # Taken first, so that an edit made during the action counts next time.
    before = fingerprint(inputs)
    if stamp.is_file() and stamp.read_text() == before + fingerprint(outputs()):
        return
    print(f"Preparing the {name}.", flush=True)
    stamp.unlink(missing_ok=True)
    action()
    STAMPS.mkdir(exist_ok=True)
    stamp.write_text(before + fingerprint(outputs()))


def pip_install(name: str, *arguments: str) -> None:
    def install() -> None:
        command = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        # Most of what is installed is never imported, so compiling it all would be wasted.
        command += ["--no-compile", "--constraint", CONSTRAINTS.name]
        if subprocess.call([*command, *arguments], cwd=ROOT) != 0:
            raise BuildError(
                f"Could not install the {name}; pip's reason is above. This step needs the network."
            )
        importlib.invalidate_caches()

    run_if_changed(name, install, [PYPROJECT, CONSTRAINTS])


def has_dev_packages() -> bool:
    packages = json.loads(LOCK.read_bytes())["packages"]
    return any(
        package.get("dev") and (WEB / folder / "package.json").is_file()
        for folder, package in packages.items()
    )


def npm_install(*, dev: bool) -> None:
    project = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))
    # Hatchling asks for `editables` only during an editable install.
    pip_install("build tools", *project["build-system"]["requires"], "editables")
    # Playing must not take away a contributor's tools.
    dev = dev or has_dev_packages()
    run_if_changed(
        "npm packages and tools" if dev else "npm packages",
        lambda: page.install_packages(ROOT, dev=dev),
        [WEB / "package.json", LOCK, WEB / ".npmrc"],
        # npm's own list of what is installed.
        lambda: [WEB / "node_modules/.package-lock.json"],
    )


def prepare_page_tools() -> None:
    npm_install(dev=True)


def install_group(name: str, group: str) -> None:
    project = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))
    pip_install(name, *project["dependency-groups"][group])


def prepare_game() -> None:
    npm_install(dev=False)
    run_if_changed(
        "page",
        lambda: page.build(ROOT),
        page.input_files(ROOT),
        lambda: [ROOT / kernel.KERNEL, *(ROOT / page.SITE).rglob("*")],
    )
    # After the page, which the build hook then has no need to build.
    pip_install("solitaire command", "--no-build-isolation", "--editable", ".")


STEPS = {
    "page-tools": prepare_page_tools,
    "python-tools": lambda: install_group("test tools", "dev"),
    "peers": lambda: install_group("programs to measure against", "bench"),
    "game": prepare_game,
}


def main() -> None:
    try:
        for name in sys.argv[1:]:
            STEPS[name]()
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
