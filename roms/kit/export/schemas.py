"""The JSON Schemas of records and saves."""

from typing import Any

import msgspec

from handheld.system.storage.preferences import Preferences
from roms.kabu import saves as kabu_saves
from roms.kabu.engine.records import DealRecord
from roms.kit.export.resources import json_file
from roms.kit.export.sources import Files
from roms.kit.questions import Question
from roms.koikoi import saves
from roms.koikoi.engine.records import RoundRecord

SCHEMAS: dict[str, Any] = {
    "replay": RoundRecord,
    "replay-kabu": DealRecord,
    "replay-ask": Question,
    "preferences": Preferences,
    "koikoi-settings": saves.Settings,
    "koikoi-game": saves.SavedGame,
    "koikoi-records": saves.Records,
    "koikoi-scores": saves.Scores,
    "kabu-settings": kabu_saves.Settings,
    "kabu-game": kabu_saves.SavedYear,
    "kabu-careers": kabu_saves.Careers,
}


def schema_files() -> Files:
    for name, kind in SCHEMAS.items():
        yield json_file(f"schemas/{name}", msgspec.json.schema(kind))
