"""The rule tables that the engines run on, as C and as JSON, and the schemas of records and saves."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from handheld.system.storage.preferences import Preferences
from roms.hanafuda import deck
from roms.kabu import saves as kabu_saves
from roms.kabu.engine import rules as kabu
from roms.kabu.engine.records import DealRecord
from roms.kit.contents import c
from roms.kit.contents.geometry import constants, define, flattened
from roms.kit.contents.resources import json_file
from roms.kit.contents.sources import Files
from roms.kit.questions import Question
from roms.koikoi import saves
from roms.koikoi.com.regular import WEIGHTS
from roms.koikoi.engine import FORMATS, RULE_SETS, Format, Rules
from roms.koikoi.engine.deal import FIELD_SIZE
from roms.koikoi.engine.formats import NAMED_YAKU
from roms.koikoi.engine.records import RoundRecord
from roms.koikoi.engine.rules import Yaku
from roms.koikoi.ui.sheets import EVERY_YAKU

NAMED_CARDS = {"cup": deck.CUP, "rain_man": deck.RAIN_MAN}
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


def rule_files() -> Files:
    yield from _cards()
    yield from _koikoi()
    yield from _com()
    yield from _kabu()
    for name, kind in SCHEMAS.items():
        yield json_file(f"schemas/{name}", msgspec.json.schema(kind))


def _cards() -> Files:
    kinds = [kind.name.lower() for kind in deck.Kind]
    of_card = [c.Symbol.of("hanafuda_kind", kinds[kind]) for kind in deck.KINDS]
    yield json_file("hanafuda_cards", {"kinds": of_card, **NAMED_CARDS})
    yield c.header(
        "hanafuda_cards",
        "The deck. A card's month, from 1, is its id / 4 + 1.",
        c.enum("hanafuda_kind", kinds),
        "\n".join(define(c.constant("hanafuda", name), card) for name, card in NAMED_CARDS.items()),
        c.array(
            "unsigned char hanafuda_kinds", (c.value(of_card[at : at + 4])[1:-1] for at in deck.DECK[::4])
        ),
    )


def _koikoi() -> Files:
    rule_sets, formats = list(map(_rule_set, RULE_SETS.values())), list(map(_format, FORMATS.values()))
    named = [{"yaku": _yaku_name(name), "least": least} for name, least in NAMED_YAKU]
    yield json_file("koikoi_rules", {"rule_sets": rule_sets, "formats": formats, "named_yaku": named})
    yield c.header(
        "koikoi_rules",
        "Koi-Koi's rule sets and games. guide/koikoi.md explains each field.",
        define("KOIKOI_FIELD_SIZE", FIELD_SIZE),
        c.enum("koikoi_yaku", EVERY_YAKU),
        c.enum("koikoi_rule_set", list(RULE_SETS)),
        c.table("koikoi_rules", "koikoi_rule_sets", rule_sets),
        c.enum("koikoi_format", list(FORMATS)),
        c.table("koikoi_format", "koikoi_formats", formats),
        define("KOIKOI_NAMED_YAKU_COUNT", len(named)),
        c.table("koikoi_required", "koikoi_named_yaku", named),
        includes=["hanafuda_cards"],
    )


def _rule_set(rules: Rules) -> dict[str, Any]:
    return _fields(rules) | {"yaku": list(map(_yaku, rules.yaku))}


def _yaku(yaku: Yaku) -> dict[str, Any]:
    sets = {name: c.Cards(deck.cards_in(getattr(yaku, name))) for name in ("cards", "extra", "spoiled_by")}
    return (
        asdict(yaku)
        | sets
        | {"name": _yaku_name(yaku.name), "replaces": list(map(_yaku_name, yaku.replaces))}
    )


def _yaku_name(name: str) -> c.Symbol:
    return c.Symbol.of("koikoi_yaku", name)


def _format(format: Format) -> dict[str, Any]:
    return asdict(format) | {
        "rules": c.Symbol.of("koikoi_rule_set", format.rules),
        "minimums": [{"total": total, "least": least} for total, least in format.minimums],
    }


def _com() -> Files:
    weights = dict(flattened("KOIKOI_COM", WEIGHTS))
    yield json_file("koikoi_com", WEIGHTS._asdict())
    about = "The weights of Com's regular level. guide/com.md explains them."
    yield c.header("koikoi_com", about, "\n".join(define(*weight) for weight in weights.items()))


def _kabu() -> Files:
    numbers = {name: value for name, value, _ in constants(kabu.__name__, "kabu")}
    rule_sets = list(map(_fields, kabu.RULE_SETS.values()))
    yield json_file("kabu_rules", numbers | {"rule_sets": rule_sets})
    yield c.header(
        "kabu_rules",
        "Oicho-Kabu's rule sets. guide/kabu.md explains each field.",
        "\n".join(define(*number) for number in numbers.items()),
        c.enum("kabu_rule_set", list(kabu.RULE_SETS)),
        c.table("kabu_rules", "kabu_rule_sets", rule_sets),
    )


def _fields(struct: Struct) -> dict[str, Any]:
    return {
        name: _fields(value) if isinstance(value, Struct) else list(value) if type(value) is tuple else value
        for name, value in asdict(struct).items()
    }
