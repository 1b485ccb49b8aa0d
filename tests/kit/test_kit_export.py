import json
import os
import re
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from handheld.cli import main
from handheld.graphics.pixels import pack
from handheld.resources.database import SYSTEM
from roms.hanafuda.ui.pictures import HANAFUDA
from roms.kit import export
from roms.kit.export.sources import GAMES, databases

ROOT = Path(__file__).parents[2]


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture
def export_files(monkeypatch, capsys):
    """Run `export` with these files as the kit, and return its status and its complaint."""

    def run(folder, files):
        monkeypatch.setattr(export, "kit_files", lambda: files)
        return main(["export", str(folder)]), capsys.readouterr().err

    return run


def test_another_process_and_locale_write_the_same_bytes(request, tmp_path):
    changed = {"PYTHONHASHSEED": "7", "LC_ALL": "ja_JP.UTF-8", "TZ": "Asia/Tokyo"}
    command = [sys.executable, "-m", "handheld", "export", tmp_path]
    with subprocess.Popen(command, env=os.environ | changed, stdout=subprocess.DEVNULL) as other:
        kit = request.getfixturevalue("kit")  # Only now, so that the two exports run side by side.
    assert other.returncode == 0
    first, second = contents(kit), contents(tmp_path)
    assert [name for name in first.keys() | second.keys() if first.get(name) != second.get(name)] == []


def test_it_holds_the_loaded_databases_the_guide_and_the_licences(kit):
    assert {SYSTEM, HANAFUDA} < set(databases(*GAMES))
    for database in databases(*GAMES):
        assert (kit / "databases" / database.path.name).read_bytes() == database.path.read_bytes()
    for page in (ROOT / "docs" / "porting").glob("*.md"):
        assert (kit / "guide" / page.name).read_bytes() == page.read_bytes()
    assert (kit / "LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()
    assert "M+" in (kit / "mplus-LICENSE").read_text("utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_one_language_fits_64_kib(exported, game, language):
    figures = re.search(rf"^{game} {language}((?: +[\d,]+){{4}})", exported[1], re.MULTILINE)[1]
    *parts, total = (int(figure.replace(",", "")) for figure in figures.split())
    assert min(parts) > 0
    assert sum(parts) == total <= 64 * 1024


def test_a_new_kit_replaces_an_earlier_one_and_keeps_what_was_added(tmp_path, export_files):
    assert export_files(tmp_path, {"old/gone.h": b"1", "include/a.h": b"1"}) == (0, "")
    (tmp_path / "include" / "mine.c").write_bytes(b"mine")
    assert export_files(tmp_path, {"include/a.h": b"2"}) == (0, "")
    left = contents(tmp_path)
    assert left.pop("MANIFEST").splitlines()[1:] == [b"include/a.h"]
    assert left == {"include/a.h": b"2", "include/mine.c": b"mine"}
    assert not (tmp_path / "old").exists()


@pytest.mark.parametrize("name", ["notes.txt", "MANIFEST", ".hidden"])
def test_a_folder_that_is_no_kit_is_refused(tmp_path, export_files, name):
    (tmp_path / name).write_bytes(b"mine")
    for target in (tmp_path, tmp_path / name):
        status, complaint = export_files(target, {"a": b"1"})
        assert (status, complaint.count("\n")) == (1, 1)
        assert "not an earlier kit" in complaint
    assert contents(tmp_path) == {name: b"mine"}


def test_an_added_file_in_the_way_of_a_new_one_stops_the_export(tmp_path, export_files):
    export_files(tmp_path, {"a": b"1"})
    (tmp_path / "b").write_bytes(b"mine")
    before = contents(tmp_path)
    status, complaint = export_files(tmp_path, {"a": b"2", "b": b"2"})
    assert (status, contents(tmp_path)) == (1, before)
    assert "move it" in complaint


def test_nothing_outside_the_folder_is_touched(tmp_path, export_files):
    folder, outside = tmp_path / "kit", tmp_path / "mine"
    outside.write_bytes(b"mine")
    export_files(folder, {"a": b"1"})
    with (folder / "MANIFEST").open("a") as manifest:
        manifest.write(f"../mine\n{outside}\n")
    assert export_files(folder, {"a": b"2"})[0] == 0
    assert outside.read_bytes() == b"mine"
    if sys.platform == "win32":
        return  # It lets only an administrator make a link.
    (folder / "a").unlink()
    (folder / "a").symlink_to(outside)
    assert export_files(folder, {"a": b"3"})[0] == 1
    assert outside.read_bytes() == b"mine"


def test_each_script_prints_its_states_and_each_picture_has_its_checksum(kit, monkeypatch, capsys):
    folders = sorted(kit.glob("vectors/frames/*"))
    assert {folder.name.split("-")[0] for folder in folders} == set(GAMES)
    for folder in folders:
        monkeypatch.chdir(folder)
        assert main(Path("script.txt").read_text("utf-8").splitlines()[0].split()[2:]) == 0
        states = capsys.readouterr().out
        assert states == Path("states.jsonl").read_text("utf-8")
        for number, state in enumerate(states.splitlines(), 1):
            with Image.open(f"{number:03}.png") as picture:
                assert zlib.crc32(pack(3 - np.asarray(picture) // 85)) == json.loads(state)["crc32"]


def test_the_scripted_game_shows_every_state_of_the_table(kit):
    states = (kit / "vectors/frames/koikoi-game-en/states.jsonl").read_text("utf-8").splitlines()
    screens = {json.loads(state)["screen"] for state in states}
    assert screens >= {"title", "table", "go-out", "com-call", "round-over", "game-over"}


@pytest.mark.parametrize(
    ("script", "messages"),
    [
        ("opening", "roulette exchange"),
        ("input", "need-yaku"),
        ("doubled", "bonus-high-sum bonus-opponent-call peek-back"),
        ("pages", "bonus-own-calls"),
        ("draw", "need-bright no-winner"),
        ("oyaken", "need-sum oyaken"),
        ("lucky", "com-wins kuttsuki"),
        ("both-lucky", "both-lucky"),
    ],
)
def test_a_short_script_shows_what_the_guide_says(kit, script, messages):
    drawn = "".join(
        path.read_text("utf-8") for path in kit.glob(f"vectors/frames/koikoi-{script}-en/[0-9]*.txt")
    )
    for name in messages.split():
        start = databases("koikoi")[0].text(name, "en")[:20]
        assert re.search(re.sub(r"\\{\w*(\\})?", ".*", re.escape(start)), drawn), name
    if script == "pages":
        assert "scroll-up" in (kit / "vectors/frames/koikoi-pages-en/states.jsonl").read_text("utf-8")
