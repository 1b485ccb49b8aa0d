"""A kiosk's counts, by day. They hold nothing about a person, not even the time of a visit."""

from datetime import date

from msgspec import Struct

from handheld.document import Document
from handheld.system.storage.documents import Storage


class Day(Struct, frozen=True):
    visitors: int = 0
    games: int = 0  # that were played to their end


VISITS = Document("visits", dict[date, Day])


def visits(storage: Storage) -> dict[date, Day]:
    return storage.load(VISITS) or {}


def count_visit(storage: Storage, today: date, visitors: int = 0, games: int = 0) -> None:
    days = visits(storage)
    day = days.get(today, Day())
    storage.save(VISITS, days | {today: Day(day.visitors + visitors, day.games + games)})
