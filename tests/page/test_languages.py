"""Choosing a language, and the pages that each game has in it."""

import functools

import pytest
from playwright.sync_api import expect

import solitaire
from scripts import words
from scripts.player import face_up_cards
from solitaire.engine.games import NAMES

from .test_translation import OVERFLOWS, SMALL_PHONE
from .watching import PHONE, each_screen, expect_table, remark

SPOKEN = "[document.documentElement.lang, document.documentElement.dir]"
WORDS_FETCHED = """() => performance.getEntriesByType("resource")
  .flatMap(({ name }) => /words-(\\w+)-/.exec(name)?.[1] ?? [])"""
CACHED = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const all = await Promise.all(stores.map((store) => store.keys()));
  return all.flat().map(({ url }) => url);
}"""


@functools.cache
def messages(language):
    return words.read(language)[0]


def said(language, name):
    """Of a message that has no values."""
    return getattr(messages(language)[name].value.elements[0], "value", "")


def press(player, language, *names):
    for name in names:
        player.button(said(language, name)).click()


@pytest.mark.parametrize(
    ("query", "locale", "language", "spoken"),
    [
        ("", "de-AT", "de", ["de", "ltr"]),
        ("", "it-IT", "en", ["en", "ltr"]),
        ("?lang=ar", "de-DE", "ar", ["ar", "rtl"]),
        ("?lang=PT-br&deal=24", "en-GB", "pt", ["pt-BR", "ltr"]),
        ("?lang=constructor", "en-GB", "en", ["en", "ltr"]),
        ("ja/", "fr-FR", "ja", ["ja", "ltr"]),
    ],
)
def test_a_link_or_a_page_or_else_the_browser_chooses(visit, query, locale, language, spoken):
    player = visit(query, locale=locale)
    for _ in range(2):
        assert player.page.evaluate(SPOKEN) == spoken
        press(player, language, "button-menu", "screen-help")
        expect(player.page.locator(".prose")).to_be_visible()
        assert set(player.page.evaluate(WORDS_FETCHED)) == {language} - {"en"}
        player.open()


def test_settings_change_the_language_and_keep_the_game(visit):
    game = solitaire.new(deal=24)
    player = visit("klondike/?deal=24")
    player.play(game, ["draw"] * 2)
    player.open_screen("Settings")
    with player.page.expect_navigation():
        player.page.get_by_label("Language").select_option("ru")
    player.wait_for_status()
    expect_table_in(player, game)
    press(player, "ru", "button-menu", "screen-settings")
    king = player.page.locator(
        '.live [data-card^="K"], .live [data-card^="Q"], .live [data-card^="A"]'
    ).first
    before = king.inner_html()
    with player.page.expect_navigation():
        player.page.get_by_label("Т В Д К").click()
    player.wait_for_status()
    assert king.inner_html() != before
    press(player, "ru", "button-menu", "screen-settings")
    with player.page.expect_navigation():
        player.page.locator("#language").select_option("")
    player.wait_for_status()
    expect_table(player, game)
    expect(player.button("Undo")).to_be_visible()


def expect_table_in(player, game):
    assert player.face_up_cards() == face_up_cards(game)


def test_words_that_cannot_be_had_leave_the_game_in_english_and_the_setting_alone(visit):
    player = visit(None)
    player.page.route("**/words-*", lambda route: route.fulfill(body="<html>"))
    player.open("?lang=es")
    assert player.page.evaluate(SPOKEN) == ["en", "ltr"]
    player.open_screen("Settings")
    player.page.get_by_label("Language").select_option("fr")
    expect(player.page.locator("dialog")).to_contain_text("That language needs the network")


def test_each_page_opens_its_own_game_where_it_was_left_from_one_store(visit):
    game = solitaire.new("freecell", deal=7)
    player = visit("freecell/?deal=7", settings={"safeHome": False})
    player.play(game, game.moves()[:1])
    player.open("es/golf/")
    expect(player.page.locator(".live")).to_have_attribute("data-game", "golf")
    player.open("de/freecell/")
    expect_table_in(player, game)
    expect(player.page.locator("#about")).to_be_hidden()
    press(player, "de", "button-games")
    player.page.locator("dialog").get_by_text(said("de", "spider"), exact=True).first.click()
    player.page.wait_for_url("**/de/spider/")
    press(player, "de", "button-menu", "screen-share")
    assert (
        player.page.locator("dialog input")
        .first.input_value()
        .startswith(player.address + "spider/?")
    )


def test_a_page_is_readable_with_no_scripts(visit):
    page = visit(None, java_script_enabled=False, **PHONE).page
    page.goto(visit(None).address + "fr/spider/")
    expect(page.get_by_role("heading", level=1)).to_have_text(said("fr", "spider"))
    page.get_by_role("link", name="English").click()
    expect(page.get_by_text("Deal last")).to_be_visible()


def test_the_chosen_language_works_offline_at_every_address_from_one_copy_of_the_page(visit):
    player = visit("ja/golf/", service_workers="allow")
    page = player.page
    page.wait_for_function("() => navigator.serviceWorker.controller")
    while not any("words-ja-all" in url for url in page.evaluate(CACHED)):
        page.wait_for_timeout(100)
    stored = page.evaluate(CACHED)
    assert (
        len([url for url in stored if "words-" in url or ".html" in url or "preview" in url]) == 2
    )
    page.context.set_offline(True)
    for folder, game in (("ja/hearts/", "hearts"), ("spider/", "spider"), ("", "spider")):
        player.open(folder)
        expect(page.locator(".live")).to_have_attribute("data-game", game)
        press(player, "ja", "button-menu", "screen-help")
        expect(page.locator(".prose")).to_contain_text("。")


@pytest.mark.parametrize(
    ("locale", "first", "month"), [("en-US", "Sun", "March 2027"), ("de-DE", "Mo", "März 2027")]
)
def test_the_calendar_follows_the_browsers_region(visit, locale, first, month):
    player = visit(None, locale=locale)
    player.page.clock.set_fixed_time("2027-03-10T12:00")
    player.open()
    press(player, locale[:2], "button-menu", "screen-daily")
    expect(player.page.locator(".month h3")).to_have_text(month)
    expect(player.page.locator(".calendar > small").first).to_have_text(first)
    column = player.page.locator(".calendar > button").first.evaluate(
        "(day) => day.style.gridColumnStart"
    )
    assert column == ("2" if first == "Sun" else "1")


@pytest.mark.parametrize("language", words.languages())
def test_each_language_fits_a_small_phone_on_the_table_and_in_its_fullest_screens(visit, language):
    def in_words(text):
        names = [name for name in messages("en") if said("en", name).rstrip("…") == text]
        return said(language, names[0]).rstrip("…")

    player = visit(f"{language}/?deal=24", **SMALL_PHONE)
    player.page.keyboard.press("h")
    expect(remark(player)).not_to_contain_text(said(language, "remark-thinking"))
    overflows = player.page.evaluate(OVERFLOWS)
    screens = ["Games", "Rules and deal", "Settings", "Statistics", "How to play", "Daily deal"]
    for _ in each_screen(player, in_words, screens):
        overflows += player.page.evaluate(OVERFLOWS)
    assert overflows == []


@pytest.mark.parametrize("language", words.languages())
def test_a_language_costs_under_15_kb_before_the_first_move_of_any_game(site, language):
    def size(part):
        return sum(
            path.stat().st_size
            for path in site.glob(f"assets/words-{language}-{part}-{'?' * 10}.json.br")
        )

    assert 0 < size("first") + max(map(size, NAMES)) < 15_000
