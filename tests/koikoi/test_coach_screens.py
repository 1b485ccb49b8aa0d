import pytest

from roms.koikoi.engine import Game, Result
from roms.koikoi.saves import Score
from roms.koikoi.tally import score_value, with_score
from tests.driver import Driver
from tests.koikoi.positions import at_first, at_table, deal_with, game_of, players_offer


def scores(driver):
    return driver.system.rom.session.scores()["five"]


def test_the_coach_is_offered_until_the_first_game():
    driver = Driver()
    assert "teach-me" in driver.targets
    assert "teach-me" not in driver.do("tap start; settle").command("n").targets
    assert not driver.system.rom.session.settings.month_numbers


def test_the_guided_round_teaches_and_then_leaves(language):
    driver = Driver(language=language).do("tap teach-me").tap_until("round-over")
    saved = driver.system.rom.session.sitting.saved
    assert {"goal", "months", "stock", "end"} <= set(saved.lessons)
    assert len(set(saved.lessons)) == len(saved.lessons)
    assert (driver.do("tap ok; settle").screen, saved.lessons, saved.hinted) == ("table", None, True)


def test_holding_a_card_shows_it_large_and_plays_nothing():
    driver = at_table(deal_with(hand=[0])).do("pen 5 148; wait 60; lift")
    assert all(word in driver.words for word in ("Crane", "January", "Pine", "Bright", "Five Brights"))
    assert game_of(driver).round.moves == []
    assert driver.do("tap ok; key right; press select; wait 60; release select").screen == "card"


def test_the_odds_come_with_the_hint_or_by_themselves():
    asked = at_first(players_offer)
    assert "%" not in asked.words
    assert "%" in asked.do("tap soft-find; settle").words
    always = at_first(players_offer).do("key menu; tap coach-menu; tap koikoi-odds; key app1; settle")
    assert "%" in always.words


@pytest.mark.parametrize("hint", [False, True])
def test_a_high_score_has_its_name_level_and_hint_mark(hint):
    driver = Driver(seed=3).do("tap level; tap level-novice; tap start; settle" + "; tap soft-find" * hint)
    driver.tap_until("game-over").do("tap ok").write("\x0eann\bdy 2\n")
    (score,) = scores(driver)
    assert (score.name, score.level, score.hinted) == ("Andy 2", "novice", hint)
    assert (score.value, str(score.date)) == (game_of(driver).standing.totals[0], "1999-03-14")
    assert driver.screen == "high-scores"
    assert "five" not in driver.do("tap erase; tap ok").system.rom.session.scores()


def test_a_name_can_be_tapped_on_the_keyboard():
    driver = Driver(seed=3).do("tap level; tap level-novice; tap start").tap_until("game-over")
    driver.do("tap ok; tap soft-abc; tap key-j; tap key-o; tap layout-123; tap key-7; tap ok; tap ok")
    assert scores(driver)[0].name == "Jo7"


def test_the_last_round_can_be_stepped_through():
    driver = at_first(players_offer).do("tap stop; settle; tap ok; settle").command("l")
    frames = {driver.do("tap earlier").state()["crc32"] for _ in range(60)}
    steps = game_of(driver).rounds[0].steps
    assert len(frames) == sum(step.kind not in ("lay", "draw") for step in steps)


@pytest.mark.parametrize(
    ("format", "points", "value", "order"),
    [
        ("five", [3, -9, 4, -1, -1], 7, [9, 7, 5]),
        ("five", [-1] * 5, None, None),
        ("200", [-7, 200], 7, [5, 7, 9]),
        ("200", [7, -200], None, None),
        ("tug", [1] * 6 + [30], 7, [5, 7, 9]),
        ("tug", [1] * 10, None, None),
        ("yaku", [7, -1, -1, -1, -1, -1], 7, [9, 7, 5]),
    ],
)
def test_high_score_orders(format, points, value, order):
    game = Game(format, 1)
    for won in points:
        game.next_round().result = Result(int(won < 0), abs(won), {})
    assert game.standing.over
    assert score_value(game) == value
    if order:
        table = []
        for number in (5, 9, 7, 7):
            table = with_score(table, Score(str(number), "", number, "novice", False, None), game)
        assert [entry.value for entry in table] == order
