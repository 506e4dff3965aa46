from itertools import pairwise

from playwright.sync_api import expect

from scripts.player import link_to

from .games_to_play import nearly_won
from .hearing import RATE, RECORD, recordings, wait_for_sounds
from .positions import arranged
from .watching import PHONE, expect_table

FETCHED = "performance.getEntriesByType('resource').some(({ name }) => name.includes('voices'))"


def position():
    return arranged("7s, 9c Ah, 8h, 9s 2h, 8d, Kc, Kd", "Qc")


def heard(samples):
    """The part of a recording that is loud enough to hear."""
    loud = [at for at, sample in enumerate(samples) if abs(sample) > 0.005]
    return samples[loud[0] : loud[-1]]


def pitch(samples):
    """Roughly, in hertz, by how often the wave crosses zero."""
    return sum(one * other < 0 for one, other in pairwise(samples)) * RATE / len(samples) / 2


def test_cards_rustle_a_refusal_thuds_and_no_two_moves_sound_the_same(visit):
    player = visit(link_to(position()), settings={"sounds": True}, script=RECORD)
    for count, keys in enumerate(["13", "35", "6f", "2f"], 1):
        player.page.keyboard.type(keys)
        wait_for_sounds(player, count)
    player.new_game()
    wait_for_sounds(player, 5)
    move, again, refusal, home, deal = sounds = [heard(each) for each in recordings(player)]
    assert all(0.05 < max(map(abs, each)) < 0.9 for each in sounds)
    assert pitch(refusal) < 700 < 1200 < min(pitch(move), pitch(deal))
    assert len(move) < len(home) < len(deal) < 1.2 * RATE
    assert move != again


def test_with_no_setting_touched_a_move_is_felt_and_not_heard(visit):
    game = position()
    player = visit(link_to(game), script=RECORD, **PHONE)
    player.tap("s")
    expect_table(player, game, "draw")
    assert player.page.evaluate(f"[pulses.length, sounded, {FETCHED}]") == [1, 0, False]

    player.open_screen("Settings")
    player.page.get_by_label("Vibration").uncheck()
    player.button("Close").click()
    player.button("Undo").click()
    expect(player.figure("Moves")).to_have_text("0")
    assert player.page.evaluate("pulses.length") == 1


def test_nothing_is_heard_or_felt_before_a_first_touch(visit):
    untouched = (
        "Object.defineProperty(navigator, 'userActivation', {value: {hasBeenActive: false}})"
    )
    game = position()
    player = visit(link_to(game), settings={"sounds": True}, script=RECORD + untouched)
    player.click("s")
    expect_table(player, game, "draw")
    assert player.page.evaluate("[pulses, sounded]") == [[], 0]


def test_the_winning_move_does_not_cut_the_vibration_of_the_win_short(visit):
    game, moves = nearly_won()
    player = visit(link_to(game), script=RECORD)
    player.play(game, moves)
    player.wait_for_status("won")
    [pattern] = player.page.evaluate("pulses")
    assert len(pattern) > 3
