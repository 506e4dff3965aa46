"""Each game's page in each language, as a search engine or a chat app reads it."""

import re
import struct
from html import unescape
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import urlopen
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

import solitaire
from scripts import words
from scripts.serving import serving
from solitaire.cli import app
from solitaire.cli.common import SITE
from solitaire.server import create_app

URL = "https://example.org/cards/"
LANGUAGES = ["", *(f"{code}/" for code in words.languages())]
FOLDERS = [a + b for a in LANGUAGES for b in ["", *(f"{name}/" for name in solitaire.games())]]


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    result = CliRunner().invoke(app, ["export", str(folder), "--url", URL.rstrip("/")])
    assert result.exit_code == 0, result.output
    return folder


def page(site, folder):
    return (site / folder / "index.html").read_text(encoding="utf-8")


def found(pattern, html):
    return [unescape(each) for each in re.findall(pattern, html)]


def test_every_page_has_its_own_words_and_every_link_in_it_leads_to_a_file(exported):
    heads = set()
    for folder in FOLDERS:
        html = page(exported, folder)
        heads.add(
            (*found("<title>(.+?)</title>", html), *found('"description" content="(.+?)"', html))
        )
        for link in found(r'(?:href|src|image" content)="(.*?)"', html):
            path = exported / urljoin(URL + folder, link).removeprefix(URL)
            assert (path / "index.html" if link.endswith("/") else path).is_file(), (folder, link)
        assert "[[" not in html.partition("<script>")[0]
        assert "**" not in html.partition("<article")[2], folder
    assert len(heads) == len(FOLDERS) == 243


def test_a_games_page_holds_its_rules_strategy_and_odds_and_links_to_the_rest(exported):
    html = page(exported, "golf/")
    for text in ("Only a queen goes on a king", "Trace the whole run first", "45 in 100"):
        assert text in html
    assert {"../freecell/", "../es/golf/"} <= set(found('<a href="(.*?)"', html))
    arabic = page(exported, "ar/golf/")
    assert '<html lang="ar" dir="rtl">' in arabic
    assert "Only a queen" not in arabic


def test_an_address_gives_canonical_and_language_links_a_preview_and_a_sitemap(exported):
    html = page(exported, "es/freecell/")
    assert found('"canonical" href="(.*?)"', html) == [URL + "es/freecell/"]
    versions = dict(re.findall('hreflang="(.*?)" href="(.*?)"', html))
    assert len(versions) == 10
    assert versions["x-default"] == versions["en"] == URL + "freecell/"
    assert versions["pt-BR"] == URL + "pt/freecell/"
    previews = {found('"og:image" content="(.*?)"', page(exported, each))[0] for each in FOLDERS}
    assert len(previews) == len(solitaire.games())
    picture = (exported / min(previews).removeprefix(URL)).read_bytes()
    assert struct.unpack(">II", picture[16:24]) == (1200, 630)
    places = [each[0].text for each in ElementTree.parse(exported / "sitemap.xml").getroot()]
    assert places == sorted(URL + folder for folder in FOLDERS)


def test_with_no_address_there_is_none_of_that_and_an_old_sitemap_goes(tmp_path):
    for options in (["--url", URL], []):
        assert CliRunner().invoke(app, ["export", str(tmp_path), *options]).exit_code == 0
    assert not (tmp_path / "sitemap.xml").exists()
    assert "example.org" not in page(tmp_path, "es/freecell/")


@pytest.mark.parametrize(
    "url", ["example.org", "ftp://a.org/", "https://a.org/?x", "https://", "http://a:b/"]
)
def test_a_bad_address_is_refused_before_anything_is_written(tmp_path, url):
    result = CliRunner().invoke(app, ["export", str(tmp_path / "site"), "--url", url])
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "must be the site's address" in result.output


def test_play_serves_each_page_and_adds_a_missing_slash():
    with serving(create_app(SITE)) as address:
        with urlopen(address + "es/freecell?deal=7") as answer:
            assert answer.url == address + "es/freecell/?deal=7"
            assert '<html lang="es"' in answer.read().decode()
        with pytest.raises(HTTPError, match="404"):
            urlopen(address + "es/chess/")
