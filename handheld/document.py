"""A kind of stored document, with the upgrades that bring its earlier versions up to date."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")
# It takes one version's data as plain dicts, lists, strings and numbers, and returns the next version's.
Upgrade = Callable[[Any], Any]


@dataclass(frozen=True)
class Document(Generic[T]):
    """It starts at version 1. To change its type in a way that old data would not fit, add an upgrade."""

    name: str
    kind: type[T]  # any that msgspec takes
    upgrades: tuple[Upgrade, ...] = ()  # the first takes version 1 to version 2
    _: KW_ONLY
    shared: bool = False  # between all players
    inherited: bool = False  # a kiosk's visitor starts from the operator's

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1
