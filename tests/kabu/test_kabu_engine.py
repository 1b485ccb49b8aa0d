import json
import random
from itertools import product

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from roms.hanafuda.chance import Chance
from roms.hanafuda.deck import month
from roms.kabu.engine import COMMON, HOUSE, Deal, Options, Year, rules_for, view_of
from roms.kabu.engine.hands import values
from roms.kabu.engine.records import record_of, replay
from roms.kabu.engine.year import draw_for_dealer
from tests.kabu.stacked import CLAIMS, dealt, stock

# A stock is: four columns, the dealer's first card, each column's cards in turn, the dealer's others.
HOUSE_START = f"cut 0; top; {CLAIMS}"
ALL_STAND = f"{HOUSE_START}; stand; stand; stand; stand"


def odds(deal):
    return [column.pays for column in deal.columns]


def test_four_cards_start_the_columns_and_the_seat_after_the_dealer_cuts_once():
    deal = dealt("house", "1 2 3 4 5 6 7", "", dealer=2)
    assert [values(column.cards) for column in deal.columns] == [(1,), (2,), (3,), (4,)]
    assert (deal.seat, deal.legal_moves()) == (0, [f"cut {depth}" for depth in range(36)])
    deal.play("cut 2")
    assert (deal.seat, deal.legal_moves()) == (2, ["top", "bottom"])


@pytest.mark.parametrize(
    ("script", "value"), [("cut 0; top", 5), ("cut 0; bottom", 9), ("cut 2; top", 7), ("cut 2; bottom", 6)]
)
def test_the_dealers_first_card_comes_from_either_end_and_nobody_sees_it(script, value):
    deal = dealt("house", "1 2 3 4 5 6 7", script, bottom="9")
    assert values(deal.dealer_cards) == (value,)
    assert [view_of(deal, seat).dealer_cards for seat in range(3)] == [(None,)] * 3


def test_backers_claim_by_turns_and_never_share():
    deal = dealt("house", "1 2 3 4", "cut 0; top; claim 3 10; claim 0 0; claim 1 7", dealer=1)
    assert deal.legal_moves() == [f"claim 2 {stake}" for stake in range(11)]
    deal.play("claim 2 1")
    assert [(c.backer, c.stake) for c in deal.columns] == [(0, 0), (2, 7), (0, 1), (2, 10)]


def test_nobody_stakes_more_than_they_hold():
    deal = dealt("house", "1 2 3 4", "cut 0; top; claim 0 5; claim 1 4", points=(289, 7, 4))
    assert deal.legal_moves() == [f"claim {c} {stake}" for c in (2, 3) for stake in range(3)]
    deal.play("claim 2 2")
    assert deal.legal_moves() == ["claim 3 0"]


def test_a_second_card_is_seen_only_by_its_backer_and_a_third_by_all():
    deal = dealt("house", "1 2 3 4  5  8 6", f"{HOUSE_START}; draw")
    assert [values(view_of(deal, seat).columns[0].cards) for seat in range(3)] == [(1, 6), (1, 8, 6), (1, 6)]


@pytest.mark.parametrize("second", range(1, 11))
def test_house_leaves_a_column_free_and_common_only_on_4_to_6(second):
    assert dealt("house", f"10 2 3 4  5  {second}", HOUSE_START).legal_moves() == ["stand", "draw"]
    deal = dealt("common", f"10 2 3 4  5  {second}", f"cut 0; {CLAIMS}")
    assert (deal.column == 0) == (second in (4, 5, 6))
    assert len(deal.columns[0].cards) == (3 if second in (10, 1, 2, 3) else 2)


def test_arashi_is_shown_at_once_and_beats_kuppin():
    deal = dealt("house", "3 2 5 4  9  3 3  7 4 5  1", f"{HOUSE_START}; draw")
    assert values(view_of(deal, 0).columns[0].cards) == (3, 3, 3)
    for move in ("stand", "stand", "stand", "top"):
        deal.play(move)
    assert odds(deal) == [3, -1, -1, -1]
    assert deal.result.gains == (6, 0, -6)


@pytest.mark.parametrize(("first", "second", "keeps"), [(9, 1, False), (4, 1, True)])
def test_kuppin_and_shippin_count_in_order_under_house_and_either_way_under_common(first, second, keeps):
    def top(first, second):
        return f"2 3 5 6  {first}  7 6 3 2  {second}"

    deal = dealt("house", top(first, second), f"{ALL_STAND}; top")
    assert (deal.result.gains, deal.result.next_dealer) == ((10, -4, -6), 0 if keeps else 1)
    assert dealt("house", top(second, first), f"{ALL_STAND}; top").phase == "showdown"
    for order in (first, second), (second, first):
        deal = dealt("common", top(*order), f"cut 0; {CLAIMS}")
        assert (deal.result.gains, deal.result.next_dealer) == ((10, -4, -6), 1)


def test_columns_have_no_kuppin_or_shippin_and_nor_has_a_dealers_third_card():
    deal = dealt("house", "9 4 2 2  10  1 1 6 6  9 1", f"{ALL_STAND}; top; top")
    assert odds(deal) == [0, 1, 1, 1]


def test_a_dealer_opens_some_columns_and_then_makes_arashi():
    deal = dealt("house", "1 1 5 5  3  1 8 2 5  3", f"{ALL_STAND}; top; open 1; open 0", bottom="3")
    assert odds(deal) == [-1, 1, None, None]
    assert deal.legal_moves() == ["stand", "top", "bottom", "open 2", "open 3"]
    deal.play("bottom")
    assert odds(deal) == [-1, 1, 3, 3]
    assert deal.result.gains == (-22, 8, 14)
    assert deal.result.next_dealer == 0


def test_opening_the_last_column_ends_the_deal():
    script = f"{ALL_STAND}; top; open 3; open 2; open 1; open 0"
    assert dealt("house", "1 1 5 5  3  1 8 2 5  3", script).result.gains == (0, 2, -2)


def test_under_common_the_dealer_settles_all_together_and_arashi_wins_triple():
    deal = dealt("common", "1 2 5 6  3  1 1  7 4 2  3 3", f"cut 0; {CLAIMS}")
    assert deal.legal_moves() == ["stand", "top"]
    deal.play("top")
    assert odds(deal) == [3, -3, -3, -3]
    assert deal.result.gains == (24, -6, -18)


@pytest.mark.parametrize(("ties", "tie_pays"), [(False, 0), (True, -1)])
def test_the_higher_total_wins_even_money(ties, tie_pays):
    deal = dealt("house", "1 1 1 9  3  5 6 7 1  4", f"{ALL_STAND}; top; stand", ties=ties)
    assert odds(deal) == [-1, tie_pays, 1, -1]


@pytest.mark.parametrize("final", range(10))
def test_a_house_dealer_keeps_the_deal_on_5_or_more(final):
    deal = dealt("house", f"1 2 3 4  10  5 6 7 8  {final or 10}", f"{ALL_STAND}; top; stand", dealer=2)
    assert deal.result.next_dealer == (2 if final >= 5 else 0)


def test_a_dealer_who_cant_pay_collects_first_and_then_pays_from_the_left():
    script = "cut 0; top; claim 0 10; claim 1 10; claim 2 10; claim 3 3; " + "stand; " * 4
    deal = dealt("house", "1 2 3 4  3  8 7 6 7  2", script + "top; open 2; stand", points=(12, 188, 100))
    assert deal.paid == (10, 5, 0, -3)
    assert deal.result.gains == (-12, 10, 2)


def test_a_backer_pays_a_dealers_arashi_only_what_they_hold():
    script = "cut 0; claim 0 5; claim 1 1; claim 2 5; claim 3 1; top"
    deal = dealt("common", "1 2 5 6  3  8 7 4 2  3 3", script, points=(180, 20, 100))
    assert deal.paid == (-15, -3, -5, -3)


@pytest.mark.parametrize("move", ["cut 36", "top", "claim 0 1", "", "cut"])
def test_an_illegal_move_changes_nothing(move):
    deal = dealt("house", "1 2 3 4", "")
    with pytest.raises(ValueError, match="is not legal: seat 1 can cut 0"):
        deal.play(move)
    assert (deal.moves, deal.steps, deal.phase) == ([], [], "cut")


def test_the_lowest_card_deals_first_and_equals_draw_again():
    redraws = 0
    for seed in range(60):
        draws, dealer = draw_for_dealer(Chance(seed))
        for draw, going_on in zip(draws, [*draws[1:], [dealer]], strict=True):
            lowest = min(map(month, draw.values()))
            assert [seat for seat in draw if month(draw[seat]) == lowest] == list(going_on)
        redraws += len(draws) > 1
    assert redraws


def test_equal_seats_share_a_year():
    year = Year(COMMON, 1)
    while not year.over:
        deal = year.next_deal()
        assert year.winners == []
        while not deal.result:
            deal.play(deal.legal_moves()[0])
    assert (len(year.deals), year.winners) == (12, [0, 1, 2])
    with pytest.raises(ValueError, match="the year is over"):
        year.next_deal()


def test_a_year_ends_when_someone_has_nothing():
    year = Year(HOUSE, 1)
    year.deals.append(dealt("house", "2 3 5 6  9  7 6 3 2  1", f"{ALL_STAND}; top", points=(196, 4, 100)))
    assert (year.points, year.over, year.winners) == ((206, 0, 94), True, [0])


@given(st.sampled_from(["common", "house"]), st.booleans(), st.integers(0, 2**32 - 1), st.booleans())
def test_points_sum_to_300_and_every_year_ends(name, ties, seed, reckless):
    year, chance = Year(rules_for(name, Options(ties)), seed), random.Random(seed)
    while not year.over:
        deal = year.next_deal()
        while legal := deal.legal_moves():
            deal.play(legal[-1] if reckless and deal.phase == "claim" else chance.choice(legal))
            assert len(deal.moves) <= 16
        assert sum(year.points) == 300 and min(year.points) >= 0
        assert replay(msgspec.json.encode(record_of(deal)).decode()) == deal.result
    assert len(year.deals) == 12 or 0 in year.points


def test_a_view_is_the_same_whatever_the_hidden_cards_are():
    for rules, script in ("house", f"{HOUSE_START}; stand"), ("common", f"cut 0; {CLAIMS}"):
        tops = [f"1 2 3 4  {dealers}  {rivals} 3" for dealers, rivals in product((9, 5), (6, 8))]
        views = [view_of(dealt(rules, top, script), 2) for top in tops]
        assert all(view == views[0] for view in views)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "koikoi"}, "not a deal record"),
        ({"options": {"rain": True}}, "not a deal record"),
        ({"stock": [0] * 40}, "each of the cards"),
        ({"dealer": 3}, "seat 0 to 2"),
        ({"points": [300, 0, 0]}, "at least 1 point"),
        ({"moves": ["cut 0", "stand"]}, "move 2: 'stand' is not legal"),
        ({"moves": ["cut 0"]}, "unfinished: seat 0 can top, bottom"),
    ],
)
def test_a_bad_record_names_its_fault(change, cause):
    record = msgspec.to_builtins(record_of(Deal(HOUSE, 0, (100, 100, 100), stock(""))))
    with pytest.raises(ValueError, match=cause):
        replay(json.dumps(record | change))
