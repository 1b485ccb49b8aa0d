"""What every card game stores."""

import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from handheld.hardware.speaker import SoundSetting
from handheld.ui.names import Name
from roms.hanafuda.ui.motion import Speed

Screen = Literal["title", "table", "game-over"]
Count = Annotated[int, Meta(ge=0, lt=10**9)]


class CardSettings(Struct, frozen=True):
    sound: SoundSetting = "sys"
    speed: Speed = "normal"


class Save(Struct, kw_only=True):
    """A game adds its options, deals and moves."""

    id: str  # so that it enters the high scores and the records once
    seed: int
    screen: Screen = "table"
    ranked: bool = False  # it is over, and has been counted and put to the high scores


class Score(Struct, kw_only=True):
    game: str  # its save's id
    name: Name
    value: int
    level: str | None = None  # of the opponent; the message "level-NAME" shows it
    hinted: bool = False
    date: datetime.date
