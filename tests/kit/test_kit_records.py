import json

import pytest

from handheld.cli import main
from roms.kit.questions import answer
from tests.driver import Driver


def records(folder, capsys, *words):
    status = main(["records", *words, "--data-dir", str(folder)])
    return status, *capsys.readouterr()


@pytest.mark.parametrize(("rom", "vectors"), [("koikoi", "koikoi-game-en"), ("kabu", "kabu-common-en")])
def test_a_game_played_on_screen_comes_out_as_records_that_replay(kit, tmp_path, capsys, rom, vectors):
    folder = kit / "vectors" / "frames" / vectors
    device = Driver(data_dir=tmp_path, rom=rom)
    for line in (folder / "script.txt").read_text("utf-8").splitlines():
        device.run("" if line.startswith("state") else line)
    status, out, err = records(tmp_path, capsys, rom)
    device.device.close()
    assert (status, out, err) == (0, (folder / "records.jsonl").read_text("utf-8"), "")
    assert len(out.splitlines()) > 1
    for line in out.splitlines():
        assert json.loads(json.dumps(answer(line))) == json.loads(line)["expect"]


def test_with_no_save_it_says_so_and_makes_no_folder(tmp_path, capsys):
    status, out, err = records(tmp_path / "none", capsys, "--player", "2")
    assert (status, out, list(tmp_path.iterdir())) == (1, "", [])
    assert "player 2 has no finished round" in err


@pytest.mark.parametrize(("content", "cause"), [("{", "damaged"), ('{"version": 99}', "newer")])
def test_a_bad_save_is_named_and_left_as_it_is(tmp_path, capsys, content, cause):
    save = tmp_path / "player-1" / "koikoi-game.json"
    save.parent.mkdir()
    save.write_text(content)
    status, _, err = records(tmp_path, capsys)
    assert (status, save.read_text("utf-8")) == (1, content)
    assert cause in err
    assert "koikoi-game.json" in err
