"""`solitaire export`: writes the site into a directory that may hold other things.

A record of each file's digest tells a later export which files it may replace or remove.
"""

import hashlib
import json
import os
from pathlib import Path, PurePosixPath
from typing import Annotated

import typer

from solitaire.cli.addresses import read_address, with_address
from solitaire.cli.common import BAD_INPUT, built_site, fail

RECORD = ".solitaire-export.json"
# Has GitHub Pages publish the files as they are.
NO_JEKYLL = ".nojekyll"
# These name the other files, so a visitor in mid-export must not get them early.
WRITTEN_LAST = ("index.html", "sw.js")

# A name has two digests while an export is under way, so one cut short can be run again.
Digests = dict[str, list[str]]


def export(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the site.")],
    url: Annotated[
        str | None,
        typer.Option(
            "--url",
            metavar="ADDRESS",
            help="Where it will be published. Adds a sitemap and links for search engines.",
        ),
    ] = None,
) -> None:
    """Write the static site, which works under any path of any static host."""
    address = None if url is None else read_address(url)
    site = built_site()
    try:
        target = directory.resolve()
        if target.is_relative_to(site.resolve()):
            fail(f"{directory} is Solitaire's own copy of the site. Choose another.", BAD_INPUT)
        if target.exists() and not target.is_dir():
            fail(f"{directory} is a file, not a directory.", BAD_INPUT)
        files = with_address(_read_site(site), address) if address else _read_site(site)
        earlier = _read_record(target)
        _refuse_to_overwrite(target, files, earlier)
        _replace_release(target, files, earlier)
        # Only its name matters, so one that the user made serves as well.
        if not os.path.lexists(target / NO_JEKYLL):
            _write(target / NO_JEKYLL, b"")
    except OSError as error:
        fail(f"Can't export to {directory}: {error}")
    print(f"Exported {len(files)} files to {directory}")


def _read_site(site: Path) -> dict[str, bytes]:
    return {
        path.relative_to(site).as_posix(): path.read_bytes()
        for path in sorted(site.rglob("*"))
        if path.is_file() and path.suffix not in (".br", ".gz")
    }


def _digest(content: bytes) -> str:
    # Git on Windows changes line endings, which doesn't make a file the user's.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _read_record(target: Path) -> Digests:
    path = target / RECORD
    if not path.exists():
        return {}
    try:
        record = json.loads(path.read_bytes())
    except ValueError:
        record = None
    if not (isinstance(record, dict) and all(isinstance(each, list) for each in record.values())):
        fail(f"{path} is damaged. Delete it and export again.", BAD_INPUT)
    return record


def _is_ours(target: Path, name: str, digests: list[str]) -> bool:
    path = target / name
    return (
        path.is_file()
        # A link, or a name such as ../x in the record, leads to someone else's file.
        and path.resolve() == path
        and path.is_relative_to(target)
        and _digest(path.read_bytes()) in digests
    )


def _refuse_to_overwrite(target: Path, files: dict[str, bytes], earlier: Digests) -> None:
    in_the_way = set()
    for name, content in files.items():
        path = target / name
        digests = [*earlier.get(name, []), _digest(content)]
        if path.is_symlink() or (path.exists() and not _is_ours(target, name, digests)):
            in_the_way.add(name)
        for folder in PurePosixPath(name).parents[:-1]:
            if (target / folder).is_symlink() or (target / folder).is_file():
                in_the_way.add(str(folder))
    if in_the_way:
        fail(
            "Nothing was exported. These are in the way, and Solitaire did not write them "
            "(or they have been changed since):\n"
            + "".join(f"  {target / name}\n" for name in sorted(in_the_way))
            + "Move them, or choose another directory.",
            BAD_INPUT,
        )


def _replace_release(target: Path, files: dict[str, bytes], earlier: Digests) -> None:
    now = {name: [_digest(content)] for name, content in files.items()}
    _write_record(
        target, {name: earlier.get(name, []) + now.get(name, []) for name in earlier | now}
    )
    for name in sorted(files, key=lambda name: name.endswith(WRITTEN_LAST)):
        _write(target / name, files[name])
    for name in earlier.keys() - now.keys():
        if _is_ours(target, name, earlier[name]):
            (target / name).unlink()
    _write_record(target, now)


def _write_record(target: Path, digests: Digests) -> None:
    _write(target / RECORD, (json.dumps(digests, indent=2) + "\n").encode())


def _write(path: Path, content: bytes) -> None:
    """Replaces the file in one step, so that a host never serves half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(".solitaire-export.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
