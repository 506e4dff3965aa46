import json
import re
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from solitaire.cli import app

RECORD = ".solitaire-export.json"


def export(directory):
    return CliRunner().invoke(app, ["export", str(directory)])


def contents(directory):
    return {
        path.relative_to(directory).as_posix(): path.read_bytes()
        for path in directory.rglob("*")
        if path.is_file() and path.name not in (RECORD, ".nojekyll")
    }


def release(site):
    return {name: body for name, body in contents(site).items() if name[-3:] not in (".br", ".gz")}


def upgrade(site, number):
    (script,) = site.glob("assets/*.js")
    script.rename(script.with_name(f"main-{number}.js"))
    page = site / "index.html"
    page.write_text(page.read_text().replace(script.name, f"main-{number}.js"))
    (site / "sw.js").write_text(f"release {number}\n")


@pytest.fixture
def out(tmp_path, stand_in_site):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def test_it_writes_the_site_without_compressed_copies(start_solitaire, stand_in_site, out):
    directory = out / "new" / "café ♠"
    process = start_solitaire("export", directory, PYTHONIOENCODING="ascii")
    said, complaints = process.communicate(timeout=30)
    assert (process.returncode, complaints) == (0, "")
    assert said.startswith("Exported 9 files")
    assert contents(directory) == release(stand_in_site)


def test_it_turns_jekyll_off_unless_the_user_already_has(out):
    assert export(out).exit_code == 0
    assert (out / ".nojekyll").read_text() == ""
    (out / ".nojekyll").write_text("mine")
    (out / RECORD).unlink()
    assert export(out).exit_code == 0
    assert (out / ".nojekyll").read_text() == "mine"


def test_the_real_site_needs_no_file_that_a_common_host_drops(tmp_path):
    assert export(tmp_path).exit_code == 0
    # What Jekyll leaves out, and any name that needs escaping in an address.
    dropped = re.compile(r"(^|/)([_.]|node_modules/|vendor/)|[^\w./-]", re.ASCII)
    assert "index.html" in contents(tmp_path)
    assert list(filter(dropped.search, contents(tmp_path))) == []


def test_a_new_release_replaces_the_old_and_leaves_the_users_files(stand_in_site, out):
    theirs = {".git/HEAD": b"main", "CNAME": b"cards.example", "assets/photo.png": b"us"}
    for name, body in theirs.items():
        (out / name).parent.mkdir(exist_ok=True)
        (out / name).write_bytes(body)
    assert export(out).exit_code == 0
    upgrade(stand_in_site, 2)
    assert export(out).exit_code == 0
    assert contents(out) == release(stand_in_site) | theirs


@pytest.mark.parametrize("name", ["index.html", "sw.js", "assets", RECORD])
def test_a_file_that_is_not_ours_stops_it_before_any_change(out, name):
    (out / name).write_text("mine")
    result = export(out)
    assert result.exit_code == 2
    assert str(out / name) in result.stderr
    assert [(path.name, path.read_text()) for path in out.iterdir()] == [(name, "mine")]


def test_a_file_changed_since_the_last_export_is_the_users(stand_in_site, out):
    export(out)
    (out / "index.html").write_text("mine")
    before = contents(out)
    upgrade(stand_in_site, 2)
    assert export(out).exit_code == 2
    assert contents(out) == before


def test_an_old_file_that_the_user_changed_is_not_removed(stand_in_site, out):
    export(out)
    (out / "assets/main-1.js").write_text("mine")
    upgrade(stand_in_site, 2)
    assert export(out).exit_code == 0
    assert (out / "assets/main-1.js").read_text() == "mine"


def test_windows_line_endings_do_not_make_a_file_the_users(stand_in_site, out):
    export(out)
    (out / "sw.js").write_bytes(b"release 1\r\n")
    upgrade(stand_in_site, 2)
    assert export(out).exit_code == 0
    assert contents(out) == release(stand_in_site)


@pytest.mark.parametrize("failing", ["main-2.js", "index.html", "sw.js"])
def test_an_export_cut_short_leaves_a_working_page_and_can_be_run_again(
    stand_in_site, out, monkeypatch, failing
):
    export(out)
    upgrade(stand_in_site, 2)
    replace = Path.replace

    def fill_the_disk(source, destination):
        if destination.name == failing:
            raise OSError("No space left on device")
        return replace(source, destination)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", fill_the_disk)
        result = export(out)
    assert result.exit_code == 1
    assert "No space left" in result.stderr
    assert re.search(r'src="(.*?)"', (out / "index.html").read_text())[1] in contents(out)

    upgrade(stand_in_site, 3)
    assert export(out).exit_code == 0
    assert contents(out) == release(stand_in_site)


def test_the_record_cannot_remove_a_file_outside_the_directory(out):
    export(out)
    outside = out.parent / "outside.js"
    outside.write_bytes((out / "sw.js").read_bytes())
    digests = json.loads((out / RECORD).read_text())["sw.js"]
    (out / RECORD).write_text(json.dumps({"../outside.js": digests, str(outside): digests}))
    assert export(out).exit_code == 0
    assert outside.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
@pytest.mark.parametrize(("name", "leads_to"), [("assets", "."), ("index.html", "missing")])
def test_it_does_not_write_through_a_link(out, name, leads_to):
    elsewhere = out.parent / "elsewhere"
    elsewhere.mkdir()
    (out / name).symlink_to(elsewhere / leads_to)
    assert export(out).exit_code == 2
    assert contents(elsewhere) == {}


def test_the_destination_must_be_a_directory(out):
    (out / "file").write_text("mine")
    result = export(out / "file")
    assert result.exit_code == 2
    assert "not a directory" in result.stderr


def test_the_site_is_not_exported_into_itself(stand_in_site):
    assert export(stand_in_site / "copy").exit_code == 2
    assert not (stand_in_site / "copy").exists()
