"""A move comes only from a whole, deliberate gesture."""

import pytest

from handheld.graffiti.recogniser import Reading
from roms.hanafuda.ui.pictures import HANAFUDA
from tests.driver import Driver
from tests.koikoi.positions import at_first, at_table, game_of
from tools.monkey.checks import moves_made

FIVE = "stroke 101,174 101,188 108,186 118,188 121,196 115,203 101,204"
SCRIBBLE = "stroke 95,170 125,175 95,180 125,185 95,190 125,195 95,200 125,205"


def table(**setup):
    return Driver(**setup).do("tap start; settle")


def stake():
    driver = Driver(rom="kabu").do("tap start")
    return driver.tap_until(lambda d: "stake-3" in d.targets, prefixes=("cut-half", "column-", "ok", "stand"))


def makes_no_move(driver, script):
    before = moves_made(driver.device)
    return moves_made(driver.do(script).device) == before


@pytest.mark.parametrize("end", ["110,186", "110,188", "110,191", "104,186"])
def test_a_tap_that_slips_lays_no_card(end):
    assert makes_no_move(table(), f"stroke 110,180 {end}")


@pytest.mark.parametrize("end", ["64,186", "61,189"])
def test_a_tap_that_slips_commits_no_stake(end):
    assert makes_no_move(stake(), f"stroke 70,180 {end}")


def test_a_five_without_its_bar_does_what_a_typed_five_does():
    assert table().do(FIVE).state() == table().do("type 5").state() != table().state()


def test_a_doubtful_stroke_only_marks_what_it_names(monkeypatch):
    reading = []
    monkeypatch.setattr("handheld.graffiti.recogniser.recognise", lambda *_: Reading(reading[-1], False))
    offer = at_first(lambda round: round.phase == "offer" and round.seat == 0)
    draws = (
        Driver(rom="kabu")
        .do("tap start")
        .tap_until(lambda d: "draw" in d.targets, prefixes=("cut-h", "col", "ok"))
    )
    third = [name for name in table().targets if name.startswith("hand-")][2]
    for driver, char, marked in (
        (table(), "3", third),
        (offer, "s", "stop"),
        (draws, "d", "draw"),
        (stake(), "\n", "ok"),
    ):
        reading.append(char)
        assert makes_no_move(driver, FIVE)
        assert driver.state()["focus"] == marked
    assert not makes_no_move(offer, "key select")


def test_a_refused_stroke_gives_a_sign(language):
    driver = table(language=language)
    before, after = driver.state(), driver.do(SCRIBBLE).looks_like("refused").state()
    assert (after["tones"], after["text"][-1]) == (before["tones"] + 1, driver.system.text("stroke-refused"))
    assert driver.do("wait 100").state()["crc32"] == before["crc32"]


@pytest.mark.parametrize(
    "script",
    [
        "pen 5 148; key menu; key menu; lift",
        "pen 5 148; key right; lift",
        "key right; press select; key right; release select",
        "key right; press select; pen 5 148; release select; pen 80 10; lift",
        "pen 110 172; pen 110 200; key menu; key back; lift",
    ],
)
def test_a_gesture_that_other_input_interrupts_does_nothing(script):
    assert makes_no_move(table(), script)


def test_a_stroke_that_was_begun_while_cards_moved_lays_none():
    driver = Driver().do("tap start; pen 110 172; pen 110 185; settle")
    assert makes_no_move(driver, "pen 110 200; lift")


def before_the_last_card(**setup):
    """At the table, with the tap that ends the round."""

    def ends_on_the_players_card(round):
        return round.result and round.seat == 0 and not round.hands[0] and round.moves[-1].startswith("play")

    round = game_of(at_first(ends_on_the_players_card)).round
    return at_table(round.deal, round.moves[:-1], **setup).do("wait 30"), f"tap hand-{round.moves[-1][5:]}"


@pytest.mark.parametrize("skip", ["tap 60 185", "key select"])
def test_a_double_press_skips_the_last_turn_but_not_its_result(skip):
    driver, last_card = before_the_last_card(slip_guard=True)
    assert driver.do(f"{last_card}; wait 30; {skip}; wait 10; {skip}").screen == "round-over"
    assert driver.do(f"wait 30; {skip}").screen != "round-over"


def test_a_tap_that_comes_just_too_late_to_skip_does_not_close_the_result():
    driver, last_card = before_the_last_card(slip_guard=True)
    assert driver.do(f"{last_card}; settle; wait 5; tap 60 185").screen == "round-over"


def test_skipping_silences_the_cards_but_not_the_result():
    driver, last_card = before_the_last_card()
    driver.do(last_card).device.speaker.take()
    before = driver.state()["tones"]
    assert driver.do("tap 60 185; settle").device.speaker.take().tones == HANAFUDA.tones("win")
    assert driver.state()["tones"] - before == sum(tone.hertz > 0 for tone in HANAFUDA.tones("win"))
