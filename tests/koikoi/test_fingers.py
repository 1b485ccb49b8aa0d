"""Pressing, sliding and dragging in the hand."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from handheld.graphics.rect import Rect
from tests.koikoi.positions import at_table, deal_with, game_of


def table(**setup):
    """Hand card 0 matches field cards 1 and 2, and 8 matches 9. The others match nothing."""
    return at_table(deal_with(hand=[0, 8, 12], com=[7], field=[1, 2, 9]), **setup)


def place(driver, name):
    return Rect(*driver.state()["targets"][name]).centre


def pen(driver, *points, ticks=0):
    for point in points:
        driver.do(
            "pen {} {}; wait {}".format(*(place(driver, point) if isinstance(point, str) else point), ticks)
        )
    return driver


def moves(driver):
    return game_of(driver).round.moves[:2]


def test_a_pressed_card_is_raised_clear_of_the_finger(language):
    driver = table(language=language)
    pen(driver, "hand-8", ticks=10).looks_like("raised")
    card = driver.system.bitmap("card-8").repeat(2, axis=0).repeat(2, axis=1)
    x = place(driver, "hand-8")[0] - 19
    assert np.array_equal(driver.device.frame()[85:131, x : x + 38], card)
    pen(driver, (70, 110), "field-9").looks_like("dragged")


def test_sliding_to_a_neighbour_plays_that_however_long_it_takes():
    driver = pen(table(), "hand-0", ticks=40)
    assert moves(pen(driver, "hand-8", ticks=500).do("lift"))[0] == "play 8"


@pytest.mark.parametrize("away", [(30, 120), (30, 175), "field-1"])
def test_sliding_away_plays_nothing(away):
    driver = table()
    before = driver.state()["crc32"]
    assert pen(driver, "hand-8", away, ticks=20).do("lift").state()["crc32"] == before
    assert moves(driver) == []


@pytest.mark.parametrize("onto", [1, 2])
def test_a_card_dragged_onto_one_of_its_two_matches_takes_that_one(onto):
    assert moves(pen(table(), "hand-0", f"field-{onto}").do("lift")) == ["play 0", f"take {onto}"]


@given(st.integers(0, 14), st.integers(137, 159), st.sampled_from([1, 2]))
def test_a_straight_drag_keeps_its_card_though_it_crosses_others(x, y, onto):
    driver = table()
    end = place(driver, f"field-{onto}")
    path = np.linspace((x, y), end, 60).round().astype(int)
    assert moves(driver.do("stroke " + " ".join(f"{x},{y}" for x, y in path))) == ["play 0", f"take {onto}"]


def test_a_card_can_be_found_by_sliding_and_then_dragged():
    assert moves(pen(table(), "hand-0", "hand-8", "field-9").do("lift"))[0] == "play 8"


def test_a_tap_that_slips_over_an_edge_plays_nothing():
    driver = table()
    x, y, _, _ = driver.state()["targets"]["hand-8"]
    assert moves(pen(driver, (x + 1, y + 9), (x - 3, y + 9), ticks=5).do("lift")) == []


def test_a_reading_that_jumps_as_the_finger_lifts_plays_nothing():
    driver = pen(table(live=True).do("wait 30"), "hand-0", ticks=30)
    assert moves(pen(driver, "hand-8", ticks=1).do("lift")) == []


def test_a_card_that_is_held_still_is_shown_large_and_not_played():
    driver = pen(table(), "hand-8", ticks=60)
    assert (driver.screen, moves(driver.do("lift"))) == ("card", [])
