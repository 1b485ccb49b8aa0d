"""What a reader of Japanese found wrong, each as its kind."""

import re

import pytest

from handheld.resources.database import Database
from handheld.resources.fonts import font
from handheld.resources.sheets import read_sheet
from handheld.ui.help import text_rows
from tests.driver import Driver
from tests.koikoi.positions import at_first, at_table, game_of
from tools.build_resources import ASSETS, DATABASES, ROOT

MESSAGES = {
    f"{folder}/{name}": database.text(name, "ja")
    for folder, (_, package) in DATABASES.items()
    for database in [Database(ROOT / package / f"{folder}.prc")]
    for kind, name in database.ids
    if kind == "tSTR"
}
SCRAP = re.compile("[ぁ-ん]{0,2}[。？]")


def holding(pattern, among=""):
    return [name for name, text in MESSAGES.items() if name.startswith(among) and re.search(pattern, text)]


def test_redrawn_glyphs_take_the_place_of_the_fonts_own():
    redrawn = read_sheet(ASSETS / "system/fonts/redrawn/mplus-10.txt")
    assert {"青", "閉"} <= redrawn.keys()
    assert all((font("regular").render(char) == (glyph != 0)).all() for char, glyph in redrawn.items())


@pytest.mark.parametrize("pair", ["青害", "閉開", "績結", "幕墓", "章草", "重垂", "表裏"])
def test_glyphs_that_were_confused_are_far_apart(pair):
    first, second = map(font("regular").render, pair)
    assert (first != second).sum() >= 10


def test_every_sentence_is_whole_and_polite():
    assert holding("(?<!ます)(?<!です)(?<!ません)(?<!した)(?<!ださい)(?<!しょう)(?<!どうぞ)。") == []
    for kind in "koikoi/why-", "koikoi/summary-", "kabu/summary-":
        assert holding(r"[^。]\Z", kind) == []


def test_no_term_that_told_a_player_nothing_is_left():
    assert holding("KOI|Sys|研究式|試合|こいこいの確率|{total}の{name}") == []
    assert holding("列", "kabu/") == []


@pytest.mark.parametrize("width", [124, 150, 152, 154])
def test_no_line_begins_with_the_last_scrap_of_a_sentence(width):
    lines = (line for text in MESSAGES.values() for line in font("regular").wrap(text, width))
    assert [line for line in lines if SCRAP.match(line)] == []


@pytest.mark.parametrize("rom", ["koikoi", "kabu"])
def test_no_help_page_begins_with_the_last_line_of_a_paragraph(rom):
    paragraphs = [
        font("regular").wrap(paragraph, 150) for text in MESSAGES.values() for paragraph in text.split("\n")
    ]
    last_lines = {lines[-1] for lines in paragraphs if len(lines) > 1}
    driver = Driver(rom=rom, language="ja").command("p")
    while "scroll-down" in driver.targets:
        text = driver.do("tap scroll-down").state()["text"]
        page_number = next(place for place, line in enumerate(text) if re.fullmatch(r"\d+/\d+", line))
        assert text[page_number + 1] not in last_lines


def test_a_help_page_ends_where_a_sentence_does():
    for paragraph in "\n".join(MESSAGES.values()).split("\n"):
        if paragraph.endswith("。"):
            lines = zip(font("regular").wrap(paragraph, 150), text_rows(paragraph), strict=True)
            assert all(row.keeps_with_next or line.endswith("。") for line, row in lines)


def test_a_call_is_marked_in_the_players_language():
    round = game_of(at_first(lambda round: round.phase == "offer" and round.seat == 0)).round
    for language, mark in ("en", "KOI"), ("ja", "こいこい"):
        driver = at_table(round.deal, round.moves, language=language).do("settle; tap koikoi")
        assert mark in driver.state()["text"]


@pytest.mark.parametrize("title", ["your-yaku", "com-calls", "you-win"])
def test_a_windows_title_leaves_room_for_the_largest_totals(title):
    totals = MESSAGES["koikoi/totals"].format(you=199, com=199)
    assert font("bold").width(MESSAGES[f"koikoi/{title}"]) + font("regular").width(totals) <= 154


def test_the_question_fits_with_the_name_of_every_total():
    for rules in "common", "house":
        for total, name in enumerate(MESSAGES[f"kabu/{rules}-totals"].split()):
            assert font("bold").width(MESSAGES["kabu/ask-column"].format(total=total, name=name)) <= 156
