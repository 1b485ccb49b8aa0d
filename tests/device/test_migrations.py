"""Each kind of document has its own version, and what any release stored opens whole."""

import json
from pathlib import Path

import msgspec
import pytest
from msgspec import Struct

from handheld.document import Document
from handheld.hosts.sdl.frame import PLACEMENT
from handheld.hosts.touch.calibration import CALIBRATION
from handheld.system.catalogue import SUSPECTS
from handheld.system.services import placed
from handheld.system.storage.documents import Storage
from handheld.system.storage.players import player_document
from handheld.system.storage.preferences import PREFERENCES
from handheld.system.storage.visits import VISITS
from roms.kabu import saves as kabu
from roms.koikoi import saves as koikoi
from tests.driver import Driver

SAMPLES = Path(__file__).parents[1] / "data"
DOCUMENTS = {
    document.name: document
    for document in (
        *(PREFERENCES, PLACEMENT, CALIBRATION, VISITS, SUSPECTS, player_document(1)),
        *(placed(d, "koikoi", "player-1") for d in vars(koikoi).values() if isinstance(d, Document)),
        *(placed(d, "kabu", "player-1") for d in vars(kabu).values() if isinstance(d, Document)),
    )
}


def holds(whole, part):
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("name", DOCUMENTS)
def test_every_version_has_a_sample_and_no_field_of_it_is_lost(name):
    """A field that is renamed with no upgrade fails here, where it would otherwise become its default."""
    document = DOCUMENTS[name]
    samples = {json.loads(path.read_bytes())["version"]: path for path in SAMPLES.glob(f"*/{name}.json")}
    assert set(samples) == set(range(1, document.version + 1))
    for version, path in samples.items():
        data = json.loads(path.read_bytes())["data"]
        for upgrade in document.upgrades[version - 1 :]:
            data = upgrade(data)
        loaded = Storage(path.parents[name.count("/")], read_only=True).load(document)
        assert holds(json.loads(msgspec.json.encode(loaded)), data)


class Count(Struct):
    taps: list[int] = msgspec.field(default_factory=list)


FIRST = Document("count", dict)
THIRD = Document("count", Count, (lambda old: {"taps": old["n"]}, lambda old: {"taps": [old["taps"]]}))


def test_a_roms_document_goes_through_each_upgrade_and_is_rewritten_only_when_saved(tmp_path):
    path = tmp_path / "player-1/koikoi-count.json"
    system = (driver := Driver(data_dir=tmp_path)).system
    system.save(FIRST, {"n": 7})
    assert (system.load(THIRD), json.loads(path.read_text())["version"]) == (Count([7]), 1)
    system.save(THIRD, Count([7, 8]))
    assert json.loads(path.read_text()) == {"version": 3, "data": {"taps": [7, 8]}}
    assert json.loads((tmp_path / "preferences.json").read_text())["version"] == 1
    # The ROM's earlier release leaves it alone, even if it never loads it.
    driver = driver.restarted()
    driver.system.save(FIRST, {"n": 0})
    assert "newer version" in driver.do("wait 0").words
    assert json.loads(path.read_text())["version"] == 3


@pytest.mark.parametrize("content", ['{"version":1,"data":{"m":7}}', '{"version":0,"data":{"n":7}}'])
def test_a_file_that_an_upgrade_can_not_read_is_set_aside(tmp_path, content):
    (tmp_path / "count.json").write_text(content)
    assert Storage(tmp_path).load(THIRD) is None
    assert (tmp_path / "count.damaged-1").read_text() == content
