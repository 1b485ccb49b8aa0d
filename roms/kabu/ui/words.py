"""Putting the game into words, in the language of the moment."""

from handheld.system.rom import System
from roms.kabu.engine import Rules
from roms.kabu.engine.table_view import NEAR

SEAT_NAMES = ("you", "careful", "daring")  # as messages and pictures are named


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def total_name(system: System, rules: Rules, total: int) -> str:
    return system.text(f"{rules.name}-totals").split()[total]


def about_seat(system: System, seat: int, event: str, **fields: object) -> str:
    """One of a pair of messages, "you-EVENT" and "they-EVENT"."""
    who = "you" if seat == NEAR else "they"
    return system.text(f"{who}-{event}", name=system.text(SEAT_NAMES[seat]), **fields)
