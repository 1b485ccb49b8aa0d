"""Choosing which of the contacts on all touch screens is the pen."""

import logging
import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Protocol

from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.system.device import Device

Spot = tuple[float, float]  # across and down, each from 0 to 1

STILL = 0.015  # of the screen: a contact that strays no further is at rest
GIVE_WAY_TICKS = TICKS_PER_SECOND // 2  # at rest, before a new contact takes its place
LONGEST_REST = 10 * TICKS_PER_SECOND
log = logging.getLogger("handheld")


class Pen(Protocol):
    def down(self, screen: str, spot: Spot) -> None: ...
    def move(self, screen: str, spot: Spot) -> None: ...
    def up(self, screen: str) -> None: ...
    def cancel(self) -> None: ...


@dataclass
class _Followed:
    source: Hashable
    screen: str
    number: int
    resting_at: Spot
    resting_since: int


class Contacts:
    """The first contact is the pen until it lifts, so a palm that lands beside it does nothing.

    One that lies still, as a drop of water does, is let go without acting and counts no more.
    """

    def __init__(self, device: Device, pen: Pen) -> None:
        self._device, self._pen = device, pen
        self._known: dict[Hashable, set[int]] = {}
        self._followed: _Followed | None = None

    def report(self, source: Hashable, screen: str, spots: Mapping[int, Spot]) -> None:
        """All that touches one screen now. `source` tells apart two screens of the same name."""
        landed = [number for number in spots if number not in self._known.get(source, ())]
        self._known[source] = set(spots)
        if (followed := self._followed) and followed.source == source:
            if (spot := spots.get(followed.number)) is None:
                self._followed = None
                self._pen.up(screen)
            else:
                if math.dist(spot, followed.resting_at) > STILL:
                    followed.resting_at, followed.resting_since = spot, self._device.now
                self._pen.move(screen, spot)
        if landed and self._ticks_at_rest() >= GIVE_WAY_TICKS:
            self._let_go()
        if landed and not self._followed:
            self._followed = _Followed(source, screen, landed[0], spots[landed[0]], self._device.now)
            self._pen.down(screen, spots[landed[0]])

    def start_afresh(self, source: Hashable, present: Mapping[int, Spot]) -> None:
        """A screen is new or gone, or its events were lost. Nobody saw what is `present` land."""
        self._known.pop(source, None)
        if present:
            self._known[source] = set(present)
        if self._followed and self._followed.source == source:
            self._let_go()

    def watch(self) -> None:
        if self._followed and self._ticks_at_rest() >= LONGEST_REST:
            log.warning("something is resting on %s, and is ignored", self._followed.screen)
            self._let_go()

    def _ticks_at_rest(self) -> int:
        return self._device.now - self._followed.resting_since if self._followed else 0

    def _let_go(self) -> None:
        self._followed = None
        self._pen.cancel()
