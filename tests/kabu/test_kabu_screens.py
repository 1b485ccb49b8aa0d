import json
import random

import pytest

from handheld.resources.fonts import font
from handheld.system.setup import KioskSetup
from roms.kabu.careers import with_year
from roms.kabu.engine import HOUSE, Year
from roms.kabu.rom import Kabu
from roms.kabu.saves import Careers
from roms.kabu.ui import layout
from tests.driver import Driver
from tests.kabu.stacked import CLAIMS, at_table, moves, stock

CHOICES = ("ok", "cut-", "top", "bottom", "column-", "stand", "draw")
# The player deals. The columns hold 3-3-3, 8, 2 and 9, and the dealer has a 4 up.
DEALING = ("house", "3 2 5 4  4  3 3  6  9 8  5  2", f"cut 0; top; {CLAIMS}; draw; stand; draw; stand")
# Tora deals, and the player is to back a column.
BACKING = ("house", "8 2 5 10  6  8", "cut 0; top", 2)


def year_of(driver):
    return driver.rom.session.playing.engine


def careers_of(driver):
    return driver.rom.session.careers()


def new_year(**setup):
    return Driver(rom="kabu", **setup).do("tap start; settle")


def play_on(driver, done, seed=0):
    """Random taps, with the animations skipped."""
    chance = random.Random(seed)
    while not done(driver):
        choices = [name for name in driver.targets if name.startswith(CHOICES)]
        driver.do(f"tap {'ok' if 'ok' in choices else chance.choice(choices)}")
        if driver.device.busy:
            driver.do("key select")
    return driver


def finish(driver):
    return play_on(driver, lambda d: d.screen == "game-over")


@pytest.mark.parametrize(("rules", "language"), [("common", "en"), ("house", "ja")])
def test_a_year_by_taps_alone(rules, language):
    driver = Driver(rom="kabu", language=language).do(f"tap mode; tap mode-{rules}; tap start")
    driver.tap_until("game-over", prefixes=CHOICES)
    year, careers = year_of(driver), careers_of(driver)
    assert (year.over, year.rules.name, careers.years) == (True, rules, 1)
    assert [seat.net_points + 100 for seat in careers.seats] == list(year.points)
    assert [seat.years_won for seat in careers.seats] == [seat in year.winners for seat in range(3)]
    assert driver.do("tap ok").screen == "title"
    assert "resume" not in driver.targets


def test_a_year_by_right_and_select_alone():
    driver = Driver(rom="kabu").do("key down; key select")
    for press in range(1500):
        if driver.screen == "game-over":
            break
        driver.do("key right; key select" if press % 7 == 0 else "key select")
        if driver.screen == "card":
            driver.do("key select; key right")
    assert (driver.screen, year_of(driver).rules.name) == ("game-over", "house")


def test_the_hint_at_a_stake_is_about_the_column_that_was_picked(language):
    driver = at_table(*BACKING, language=language)
    assert (
        len({driver.do(f"tap column-{place}; tap soft-find").words.split("%")[1] for place in range(4)}) > 1
    )


def test_the_screens(language):
    Driver(rom="kabu", language=language).looks_like("kabu-title")
    at_table("house", "8 2 5 10", "", 2, language=language).looks_like("kabu-cut")
    driver = at_table(*BACKING, language=language).do("tap column-0").looks_like("kabu-stake")
    driver.do("tap ok; settle; tap column-2; tap ok; settle; tap soft-find").looks_like("kabu-hint")
    driver = at_table(*DEALING, language=language).do("tap top; settle; tap column-2; settle")
    driver.looks_like("kabu-showdown").do("tap stand; settle").looks_like("kabu-deal-over")
    finish(driver).looks_like("kabu-year-end").do("tap records").looks_like("kabu-records")


@pytest.mark.parametrize("rules", ["common", "house"])
def test_every_page_of_every_menu_item_fits(language, rules):
    driver = at_table(rules, "1 2 3 4", "", 2, language=language)
    screens = []
    for letter in "seopvtc":
        screens.append(driver.command(letter).screen)
        while "scroll-down" in driver.targets:
            driver.do("key down")
        driver.do("tap ok")
    assert screens == ["score-sheet", "records", "settings", "help", "help", "help", "cards"]
    assert driver.do("tap menu; tap help-menu; tap about; key down; tap ok").screen == "table"


def test_every_line_that_is_said_fits_the_message_line(language):
    database, system = Kabu.resources[0], Driver(rom="kabu", language=language).system
    said = ("ask-", "you-", "they-", "must-", "hint-", "column-", "dealer-", "careful-says", "daring-says")
    names = [name for kind, name in database.ids if kind == "tSTR" and name.startswith(said)]
    names += ["lowest-deals", "draw-again", "ponders", "level"]
    numbers = {"total": 8, "column": 8, "dealer": 8, "count": 35, "stake": 10, "points": 120}
    for name in names:
        longest = (
            ("Shichiken" if language == "en" else "オイチョウ") if "ask-" in name else system.text("daring")
        )
        for line in system.text(name, name=longest, **numbers).split("\n"):
            assert font("regular").has(line) and font("regular").width(line) < layout.MESSAGE.w - 1, line


def test_every_name_of_a_hand_fits_a_column_in_narrow_kana():
    system = Driver(rom="kabu", language="ja").system
    lists = ("common-totals", "house-totals", "arashi", "kuppin", "shippin")
    for name in " ".join(map(system.text, lists)).split():
        assert sum(system.bitmap(f"kana-{char}").shape[1] for char in name) < layout.COLUMN_NAME.w, name


def test_the_screen_gives_nothing_away_about_hidden_cards():
    def film(dealers, rivals):
        driver = at_table(
            "common", f"1 2 3 4  {dealers}  {rivals}  2 2", "cut 0; claim 0 1; claim 1 2; claim 2 3", 1
        )
        driver.do("tap column-3; tap ok")
        frames = []
        while driver.device.busy:
            frames.append(driver.do("wait 4").device.frame().tobytes())
        return frames, driver.targets

    # Tora stands on 7 and on 9. Tora has to draw on 2, and chooses to on 4.
    assert film(9, 6) == film(5, 8)
    assert film(9, 1) == film(5, 3)


def test_a_stake_can_be_written_and_ten_is_a_one_and_a_zero():
    driver = at_table(*BACKING).write("310\n").do("settle")
    assert year_of(driver).deal.moves[2] == "claim 2 10"
    free = next(name for name in driver.targets if name.startswith("column-"))
    driver.do(f"tap {free}").write("70\n").do("settle")
    assert year_of(driver).deal.moves[4] == f"claim {free[-1]} 0"
    assert "draw" in year_of(driver.write("d").do("settle")).deal.moves


def test_back_takes_back_a_column_and_a_tap_in_the_writing_area_decides_nothing():
    driver = at_table(*BACKING).do("tap column-1; tap 60 190; key back; tap 60 190")
    assert "ok" not in driver.targets
    assert year_of(driver).deal.phase == "claim"


def test_the_stock_is_cut_where_it_is_tapped():
    x, y = layout.STOCK
    driver = at_table("house", "1 2 3 4", "", 2).do(f"tap {x + 30 * layout.SPREAD_PITCH} {y + 5}")
    assert year_of(driver).deal.moves[0] == "cut 6"


def test_up_and_down_pick_the_rules_on_the_title_and_set_contrast_at_the_table():
    driver = Driver(rom="kabu")
    contrast = driver.state()["contrast"]
    assert [driver.do("key down").state()["mode"] for _ in range(2)] == ["house", "common"]
    assert driver.do("tap start; settle; key up").state()["contrast"] > contrast


def test_the_tie_option_applies_from_the_next_year():
    driver = (
        at_table(*BACKING).do("tap column-0; tap ok; settle").command("o").do("tap ties_to_dealer; tap ok")
    )
    assert not year_of(driver).rules.options.ties_to_dealer
    assert driver.command("n").do("tap start").screen == "alert"
    assert year_of(driver.do("tap ok")).rules.options.ties_to_dealer


@pytest.mark.parametrize(
    ("setting", "level", "heard"), [("on", "off", 1), ("off", "high", 0), ("sys", "off", 0)]
)
def test_sound_follows_its_setting(setting, level, heard):
    driver = Driver(rom="kabu").command("o").do(f"tap sound-{setting}; tap ok")
    driver.machine.preferences.change(game_sound=level, system_sound="off")
    before = driver.state()["tones"]
    assert (driver.do("tap start; settle").state()["tones"] > before) == heard


def test_a_restart_at_any_point_shows_the_same_screen(tmp_path):
    driver = Driver(rom="kabu", data_dir=tmp_path).do("key down; tap start; settle")
    chance = random.Random(2)
    for _ in range(20):
        before = driver.words, driver.targets
        driver = driver.restarted().do("settle")
        assert (driver.words, driver.targets) == before
        driver.do(
            f"tap {chance.choice([n for n in driver.targets if n.startswith(CHOICES)])}; key back; settle"
        )


def test_a_year_counts_once_wherever_the_program_is_killed(tmp_path):
    driver = finish(new_year(data_dir=tmp_path))
    counted = careers_of(driver)
    driver = driver.restarted()
    assert (driver.screen, careers_of(driver)) == ("game-over", counted)
    # As if the last move had been saved and the careers had not.
    (tmp_path / "player-1/kabu-careers.json").unlink()
    driver = driver.restarted()
    assert careers_of(driver) == counted
    driver = driver.do("tap records; tap erase; tap ok; tap ok; tap ok").restarted()
    assert careers_of(driver).years == 0


def test_each_player_has_their_own_careers_and_a_visitor_erases_nothing():
    driver = finish(new_year())
    driver.machine.preferences.change(player=2)
    assert (driver.do("key app2").screen, careers_of(driver).years) == ("title", 0)
    visitor = finish(new_year(kiosk=KioskSetup())).do("tap records")
    assert (careers_of(visitor).years, visitor.targets) == (1, ["ok"])


@pytest.mark.parametrize("change", [{"screen": "game-over"}, {"deals": [{"stock": [], "moves": []}]}])
def test_an_impossible_save_is_set_aside(tmp_path, change):
    driver, path = new_year(data_dir=tmp_path), tmp_path / "player-1/kabu-game.json"
    document = json.loads(path.read_text())
    path.write_text(json.dumps(document | {"data": document["data"] | change}))
    assert driver.restarted().do("tap ok").screen == "title"
    assert path.with_suffix(".damaged-1").exists()


def test_the_demo_plays_itself_and_stores_nothing():
    driver = Driver(rom="kabu").command("d")
    assert driver.screen == "demo"
    assert driver.do("settle").screen == "title"
    assert driver.machine.storage.files.names("player-1") == set()


def test_a_dealers_arashi_is_counted():
    year = Year(HOUSE, 1)
    year.next_deal(stock("3 4 5 6 1 7 8 9 10 1 1"))
    for move in moves(f"cut 0; top; {CLAIMS}; stand; stand; stand; stand; top; top"):
        year.deal.play(move)
    assert year.deal.dealer_cards == [0, 1, 2]
    assert with_year(Careers(), "id", year).seats[year.deal.dealer].arashi == 1


def test_new_game_at_the_last_deals_result_shows_the_years_end():
    driver = new_year()
    driver.tap_until(lambda _: year_of(driver).over, prefixes=("cut-half", "top", "column-", "stand", "ok"))
    assert driver.command("n").screen == "game-over"
    assert driver.command("n").screen == "title"


def test_the_score_sheet_does_not_give_away_a_deal_that_is_still_moving():
    driver = new_year()
    while not year_of(driver.do("settle")).deal.result:
        before = driver.do("tap soft-calculator").words
        driver.do("key back")
        names = [name for name in driver.targets if name.startswith(("cut-h", "top", "stand", "ok", "col"))]
        driver.do(f"tap {names[-1]}")
        while driver.device.busy and not year_of(driver).deal.result:
            driver.do("wait 1")
        if year_of(driver).deal.result:
            assert (driver.device.busy, driver.do("tap soft-calculator").words) == (True, before)
            driver.do("key back")
    assert driver.do("tap soft-calculator").words != before
