import json
from collections import Counter
from itertools import permutations
from random import Random

import numpy as np
import pytest

from handheld.errors import UserError
from roms.kabu import arena
from roms.kabu.com import players
from roms.kabu.com.coach import odds_table, stand_or_draw
from roms.kabu.com.odds import backer_choice, claim_odds, dealer_choice
from roms.kabu.engine import COMMON, HOUSE, Column, Options, rules_for, view_of
from roms.kabu.engine.hands import is_arashi, pays, total
from tests.kabu.stacked import CLAIMS, dealt

FEW_CARDS = (1, 1, 3, 3, 3, 4, 8, 9)
COUNTS = np.bincount(FEW_CARDS, minlength=11)[1:].astype(float)
EVERY_RULES = [rules_for(name, Options(ties)) for name in ("common", "house") for ties in (False, True)]


def played_out(rules, hand, dealers, drew):
    """What a column wins, card by card, against the dealer that the odds assume."""
    stands_from = 6 if rules.name == "common" else 5 if drew else 7
    openings = {(9, 1), (4, 1)} | ({(1, 9), (1, 4)} if rules.name == "common" else set())
    stands = dealers[:2] in openings or total(dealers[:2]) >= stands_from
    return 3 if is_arashi(hand) else pays(rules, total(hand), dealers[:2] if stands else dealers)


def odds_of(results):
    results = np.array(results)
    return pytest.approx(((results > 0).mean(), (results < 0).mean(), results.mean()))


@pytest.mark.parametrize("rules", EVERY_RULES)
@pytest.mark.parametrize("hand", [(8, 8), (2, 3)])
def test_a_backers_odds_equal_a_count_of_every_order(rules, hand):
    orders = list(permutations(FEW_CARDS, 4))
    stand, draw = backer_choice(rules, hand, COUNTS)
    assert stand == odds_of([played_out(rules, hand, order[1:], drew=False) for order in orders])
    assert draw == odds_of([played_out(rules, (*hand, o[0]), o[1:], drew=True) for o in orders])


@pytest.mark.parametrize("rules", [COMMON, HOUSE])
def test_a_claim_is_worth_the_best_legal_choice_on_each_second_card(rules):
    gains = []
    for second in FEW_CARDS:
        stand, draw = backer_choice(rules, (3, second), COUNTS - np.eye(10)[second - 1])
        so_far = total((3, second))
        legal = [stand] * (so_far not in rules.must_draw) + [draw] * (so_far not in rules.must_stand)
        gains.append(max(odds.gain for odds in legal))
    assert claim_odds(rules, [3], COUNTS)[0].gain == pytest.approx(np.mean(gains))


def test_a_dealer_reads_a_forced_column_exactly():
    # Under a 9, only a hidden 8 or 9 lets the column stand.
    stand, draw = dealer_choice(COMMON, (3, 4), Column((32, None), 1, 5), COUNTS)
    assert stand == odds_of([0, -1])
    orders = [order for order in permutations(FEW_CARDS, 2) if order[0] >= 8]
    assert draw == odds_of([-pays(COMMON, total((9, hole)), (3, 4, third)) for hole, third in orders])


def test_the_advice_page_agrees_with_the_odds():
    for rules in COMMON, HOUSE:
        for_drawing = {held: draw.gain - stand.gain for held, (stand, draw) in odds_table(rules).items()}
        assert min(for_drawing[held] for held in ("3", "4", "8-8")) > 0.03
        assert max(for_drawing[held] for held in ("6", "7", "3-3")) < -0.03
        assert for_drawing["5"] > 0.05 if rules is COMMON else abs(for_drawing["5"]) < 0.03


def test_a_house_dealer_opens_the_column_that_drew_and_draws_against_the_rest():
    deal = dealt(
        "house", "1 2 3 4  10  6  1 4  5 5  5", f"cut 0; top; {CLAIMS}; stand; draw; stand; stand; top"
    )
    assert stand_or_draw(view_of(deal, 0)).move == "open 1"
    deal.play("open 1")
    assert stand_or_draw(view_of(deal, 0)).move == "top"


@pytest.mark.parametrize("rules", [COMMON, HOUSE])
def test_tora_stakes_and_draws_more_than_fuku_and_both_beat_random_play(rules):
    def tally(temper):
        counts, chance = Counter(), Random(1)

        def ask(view):
            move = (players.random if view.seat else temper)(view, chance.getrandbits(32))
            if view.seat == 0:
                verb, *numbers = move.split()
                counts[verb] += int(numbers[1]) if verb == "claim" else 1
            return move

        counts["points"] = sum(arena.play(rules, seed, ask).points[0] for seed in range(20))
        return counts

    fuku, tora = tally(players.careful), tally(players.daring)
    assert tora["claim"] > 1.5 * fuku["claim"] and tora["draw"] > 1.1 * fuku["draw"]
    assert fuku["points"] > 0 and tora["points"] > 0


@pytest.mark.parametrize("temper", [players.careful, players.daring])
def test_an_opponent_with_one_point_stakes_it_once(temper):
    deal = dealt("house", "1 2 3 4", "cut 0; top", points=(298, 1, 1))
    while deal.phase == "claim":
        deal.play(temper(view_of(deal, deal.seat), 0))
    assert sorted(column.stake for column in deal.columns) == [0, 0, 1, 1]


def test_an_outside_player_reads_its_own_view():
    deal = dealt("house", "1 2 3 4  5  8 6", f"cut 0; top; {CLAIMS}; stand")
    line = json.loads(json.dumps(arena.describe(view_of(deal, 2))))
    assert (line["rules"], line["legal"], line["dealer_cards"]) == ("house", ["stand", "draw"], [None])
    assert [column["cards"] for column in line["columns"]] == [[0, None], [4, 20], [8], [12]]


@pytest.mark.parametrize(("rules", "game"), [("study", None), (None, "tug")])
def test_the_arena_names_what_it_knows(rules, game):
    with pytest.raises(UserError, match="choose from"):
        arena.contest(rules, game)
