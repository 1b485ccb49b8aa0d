import struct
from unicodedata import normalize

import pytest

from handheld.cli import main
from handheld.resources.database import SYSTEM
from handheld.resources.fonts import font
from handheld.system.setup import KioskSetup
from handheld.ui.names import ACCENTED, capital
from tests.driver import Driver

RENAME = "key app3; tap players; tap rename"
NAMES = ["José", "Łukasz", "Dvořák", "İpek Şükrü", "Győző", "Ștefăniță", "Ōtarō", "Straße", "ばんぺい"]


def keys(driver):
    return {name.removeprefix("key-") for name in driver.targets if name.startswith("key-")}


def tabs(driver):
    return [name.removeprefix("layout-") for name in driver.targets if name.startswith("layout-")]


def shows(driver, text):
    return text in driver.state()["text"]


def at_high_score(**setup):
    driver = (
        Driver(seed=3, **setup)
        .do("tap level; tap level-novice; tap start")
        .tap_until("game-over")
        .do("tap ok")
    )
    assert driver.screen == "name"
    return driver


@pytest.mark.parametrize("face", ["regular", "bold"])
def test_every_accented_letter_has_a_glyph_of_its_own(face):
    latin_1 = {char for char in map(chr, range(0xC0, 0x100)) if char.isalpha()}
    letters = {*ACCENTED, *map(capital, ACCENTED), "İ"}
    assert latin_1 <= letters
    assert font(face).has("".join(letters))
    # Icelandic's capital eth and Croatian's D with a stroke are alike in any type.
    letters = (letters | set(map(chr, range(0x21, 0x7F)))) - {"Đ"}
    pictures = {font(face).render(char).tobytes(): char for char in letters}
    assert letters == set(pictures.values())
    assert not any(font(face).render(char)[:, -1].any() for char in letters)


def test_each_font_resource_is_one_that_a_palm_can_index():
    for (kind, _), data in SYSTEM.entries.items():
        if kind == "NFNT":
            _, first, last, *_, widths_at = struct.unpack_from(">9H", data)
            assert 0 <= first <= last <= 255
            assert len(data) == 16 + 2 * widths_at + 2 * (last - first + 2)
    assert [SYSTEM.ids["NFNT", name] for name in ("bold", "regular", "small")] == [1000, 1001, 1002]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("name", NAMES)
def test_a_typed_name_keeps_its_accents_and_survives_a_restart(name, form, tmp_path):
    driver = Driver(data_dir=tmp_path).do(f"{RENAME}; type {normalize(form, name)}; tap ok")
    assert shows(driver.restarted().do("key app4"), name)


@pytest.mark.parametrize(
    ("typed", "kept"), [("\u0301Al", "Al"), ("Max\u0301", "Max"), ("iiiiiiiiiie\u0301", "iiiiiiiiii")]
)
def test_a_mark_with_no_letter_to_go_on_is_refused(typed, kept):
    assert shows(Driver().do(f"{RENAME}; type {typed}"), kept)


@pytest.mark.parametrize(("kiosk", "kept"), [(None, "éßłoz"), (KioskSetup(), "ÉŁO")])
def test_accents_reach_the_high_scores_and_the_command(kiosk, kept, tmp_path, capsys):
    driver = at_high_score(data_dir=tmp_path, kiosk=kiosk).do("type e\u0301ßłoz; tap ok")
    assert kept in driver.words
    driver.device.close()
    assert main(["scores", "--data-dir", str(tmp_path)]) == 0
    assert capsys.readouterr().out.rstrip().endswith(kept)


def test_every_key_types_what_it_shows(language):
    driver = Driver(language=language).do(f"{RENAME}; tap keyboard; type x")
    typed = set()
    for page in tabs(driver):
        for char in (key for key in keys(driver.do(f"tap layout-{page}")) if len(key) == 1):
            assert shows(driver.do(f"tap key-{char}"), f"x{char}")
            driver.do("tap key-backspace")
            typed.add(char)
        driver.looks_like(f"keyboard-{page}")
    assert typed >= {*ACCENTED, *"あんをゃっーアンヲャッ"}


def test_shift_gives_one_capital():
    driver = Driver().do(f"{RENAME}; tap keyboard; tap layout-intl; tap key-é; tap key-é")
    assert shows(driver.do("tap key-shift; tap key-ı; tap key-shift; tap key-ß; tap key-ø"), "Ééİßø")


def test_a_japanese_name_opens_on_kana_and_takes_voice_marks():
    driver = Driver(language="ja").do(f"{RENAME}; tap keyboard; tap key-し; tap key-dakuten; tap key-は")
    for mark, name in ("dakuten", "じば"), ("handakuten", "じぱ"), ("handakuten", "じは"):
        assert shows(driver.do(f"tap key-{mark}"), name)
    driver.do("tap key-ん; tap key-dakuten; tap layout-katakana; tap key-ウ; tap key-dakuten; tap key-ー")
    assert shows(driver, "じはんヴー")


@pytest.mark.parametrize("arrow", ["left", "right"])
def test_a_name_is_written_with_one_arrow_and_select(arrow):
    driver = Driver().do(RENAME)
    letters = ("key-z", "layout-intl", "key-ö", "layout-katakana", "key-ホ", "key-handakuten")
    for target in ("keyboard", *letters, "ok", "ok"):
        assert any(driver.do(f"key {arrow}").state()["focus"] == target for _ in range(100))
        driver.do("key select")
    assert shows(driver, "Zöポ")


def test_up_and_down_keep_to_a_column_and_reach_the_tabs():
    driver = Driver(language="ja").do(f"{RENAME}; tap keyboard" + "; key right" * 7)
    visited = [driver.do("key down").state()["focus"] for _ in range(8)]
    assert visited[:6] == ["key-み", "key-む", "key-め", "key-も", "key-ゃ", "key-space"]
    assert visited[6].startswith("layout-")


def test_initials_are_offered_only_capitals(language):
    driver = at_high_score(kiosk=KioskSetup(), language=language).do("tap soft-123")
    assert tabs(driver) == ["abc", "intl"]
    for page in tabs(driver):
        for key in keys(driver.do(f"tap layout-{page}")) - {"backspace"}:
            on_key_and_in_field = driver.do(f"tap key-{key}").state()["text"]
            assert on_key_and_in_field.count("İ" if key == "ı" else key.upper()) == 2, key
            driver.do("tap key-backspace")


def test_the_one_key_keyboard_offers_only_letters_and_digits(language):
    driver = Driver(language=language).do("tap soft-abc")
    assert tabs(driver) == ["abc", "123"]
    assert keys(driver) == set("abcdefghijklmnopqrstuvwxyz")
    assert keys(driver.do("tap layout-123")) == set("0123456789")
