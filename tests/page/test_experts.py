"""Experts, the review of a hand and what a regular expects, in the page."""

import random

import pytest
from playwright.sync_api import expect

import solitaire
from scripts.player import link_to

from .stores import back_up, restore
from .watching import INSTANT, PHONE, expect_table, faults_of_access, remark

MATCHES = ("hearts", "gin-rummy", "crazy-eights")
IN_HAND = """() => [...document.querySelectorAll('.live [data-in="hand"]')]
  .map((card) => [card.getBoundingClientRect().x, card.dataset.card])
  .sort((one, other) => one[0] - other[0]).map((each) => each[1])"""


def careless(name, hands):
    game, chance = solitaire.new(name, deal=3), random.Random(3)
    while len(game.view()["sheet"]["rows"]) < hands:
        game.play(chance.choice(game.moves()))
    return game


@pytest.mark.parametrize("name", MATCHES)
def test_an_expert_makes_the_same_moves_and_hints_in_the_page_as_in_python(visit, name):
    game = solitaire.new(name, deal=4, level="expert")
    for _ in range(3):
        game.play(game.moves()[0])
    # The link leaves out the experts' moves.
    player = visit(link_to(game), **PHONE, settings={"pace": "instant", "wholeHints": True})
    player.wait_for_opponents()
    expect_table(player, game)
    for _ in range(3):
        player.play_quickly(game, game.moves()[:1])
    expect_table(player, game)
    player.button("Hint").click()
    expect(remark(player)).to_contain_text(game.hint().reason)


@pytest.mark.parametrize("name", MATCHES)
def test_a_hand_is_reviewed_with_every_card_up_and_a_mistake_can_be_tried_again(visit, name):
    game = careless(name, 1)
    player = visit(link_to(game), **PHONE, **INSTANT)
    page = player.page
    player.button("Review").click()
    expect(page.locator(".findings")).to_contain_text("Your choices")
    player.button("Go to the start").click()
    dealt = solitaire.new(name, deal=3)._history.state.hand
    on_show = sum(map(len, dealt.held)) + len(getattr(dealt, "discards", ()))
    expect(page.locator("dialog .card.up")).to_have_count(on_show)
    assert faults_of_access(player) == []
    page.locator(".findings .row").first.click()
    expect(page.locator(".findings")).to_contain_text("Mistake: ")
    page.get_by_label("Better move").click()
    expect(page.locator(".findings p")).to_contain_text("This ")
    player.button("Try again").click()
    expect(page.locator(".panel")).to_have_count(0)
    expect(page.locator('.live [data-card][data-in="w"]')).to_have_count(0)


def test_an_earlier_hand_is_reviewed_from_the_menu_in_the_middle_of_a_match(visit):
    game = careless("hearts", 2)
    game.play("next")
    player = visit(link_to(game), **INSTANT)
    player.open_screen("Review the last hand")
    findings = player.page.locator(".findings")
    expect(findings).to_contain_text("Hand 2 of 2")
    player.button("Earlier hand").click()
    expect(findings).to_contain_text("Hand 1 of 2")
    expect(findings).to_contain_text(careless("hearts", 1).view()["sheet"]["outcome"])


def test_the_hand_is_sorted_as_the_player_chooses_and_the_discards_can_be_seen(visit):
    game = solitaire.new("crazy-eights", deal=5)
    for _ in range(3):
        game.play(game.moves()[0])
    player = visit(link_to(game), **INSTANT)
    page = player.page
    player.wait_for_opponents()
    player.open_screen("Settings")
    page.get_by_label("By rank").click()
    page.get_by_label("High cards first").check()
    page.keyboard.press("Escape")
    ranks = ["A23456789TJQK".index(card[0]) for card in page.evaluate(IN_HAND)]
    assert ranks == sorted(ranks, reverse=True)
    player.play(game, game.moves()[:1])
    player.open_screen("Discards")
    discards = game.view()["recall"]["rows"][0]["cards"]
    expect(page.locator(".recalled [role=img]")).to_have_count(len(discards))
    assert faults_of_access(player) == []


def test_three_wins_suggest_the_next_level_and_statistics_keep_each_apart(visit):
    player = visit("?game=gin-rummy&deal=1")
    plain = {"format": 1, "game": "gin-rummy", "rules": "level=strong", "score": None, "day": None}
    plain |= {"won": True, "ms": 1, "moves": 1, "undos": 0, "hints": 0, "given": 0}
    results = [plain | {"id": f"r{at}", "at": at} for at in (1, 2, 3)]
    restore(player, back_up(player) | {"results": results})
    player.page.keyboard.press("Escape")
    player.open_screen("Statistics")
    expect(player.page.locator("dialog .scores")).to_contain_text("Strong33100%Expert00–")
    player.button("Try expert opponents").click()
    expect(player.page.locator("header")).to_contain_text("Expert")
