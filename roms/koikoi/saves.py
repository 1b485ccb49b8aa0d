"""What Koi-Koi stores. A change here must keep every stored version opening."""

import datetime
from typing import Literal

from msgspec import Struct, field

from handheld.system.storage.players import Name
from roms.hanafuda.session import CardSettings, Count, Screen
from roms.koikoi.com import Level
from roms.koikoi.engine import Deal, Options
from roms.koikoi.engine.rules import RuleSetName

Mode = Literal["five", "200", "tug", "yaku", "match"]
Match = Literal["modern-3", "modern-6", "modern-12", "study"]


class Settings(CardSettings, frozen=True):
    mode: Mode = "five"
    match: Match = "modern-6"
    level: Level = "regular"
    options: dict[RuleSetName, Options] = field(default_factory=dict)  # only those that were changed
    month_numbers: bool = False
    koikoi_odds: bool = False
    coach_offered: bool = False


class SavedRound(Struct):
    deal: Deal
    moves: list[str]


class SavedGame(Struct):
    id: str  # so that a game enters the high scores and the records once
    format: str
    seed: int
    options: Options
    level: Level
    rounds: list[SavedRound] = field(default_factory=list)
    screen: Screen = "table"
    picked: int | None = None  # the card that was tapped, while its partner is still to be chosen
    call_unread: bool = False  # Com's koi-koi is on show
    hinted: bool = False
    lessons: list[str] | None = None  # in a guided round, those already given
    ranked: bool = False  # it has been put to the high scores


class Score(Struct):
    game: str
    name: Name
    value: int
    level: Level
    hinted: bool
    date: datetime.date


Scores = dict[str, list[Score]]  # by format, best first


class Records(Struct):
    games: Count = 0
    wins: Count = 0
    rounds: Count = 0
    rounds_won: Count = 0
    best_round: Count = 0
    yaku: dict[str, Count] = field(default_factory=dict)
    counted_game: str = ""
    counted_rounds: Count = 0  # of that game
