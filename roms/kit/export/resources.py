"""The databases themselves, their bitmaps one by one, and their contents as JSON."""

import json

import msgspec

from handheld.graphics.png import encode_png
from handheld.resources.database import LANGUAGES
from roms.kit.export.sources import GAMES, Files, databases, names, plain_name


def resource_files() -> Files:
    for database in databases(*GAMES):
        stem = database.path.stem
        yield f"databases/{database.path.name}", database.path.read_bytes()
        for name in names(database, "Tbmp"):
            yield f"bitmaps/{stem}/{plain_name(name)}.tbmp", database.data("Tbmp", name)
            yield f"bitmaps/{stem}/{plain_name(name)}.png", encode_png(database.bitmap(name))
        strings = {
            name: {language: database.text(name, language) for language in LANGUAGES}
            for name in names(database, "tSTR")
        }
        yield json_file(f"{stem}_strings", strings)
        if tones := {name: database.tones(name) for name in names(database, "tone")}:
            yield json_file(f"{stem}_tones", tones)


def json_file(name: str, content: object) -> tuple[str, bytes]:
    compact = json.dumps(content, ensure_ascii=False).encode()
    return f"data/{name}.json", msgspec.json.format(compact, indent=1) + b"\n"
