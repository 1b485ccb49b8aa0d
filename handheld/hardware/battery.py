"""The battery, as the host reads it."""

from typing import NamedTuple

FULL = 100


class Battery(NamedTuple):
    charge: int  # from 0 to FULL
    on_mains: bool
