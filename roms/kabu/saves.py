"""What Oicho-Kabu stores. A change that old data would not fit needs an upgrade in its document."""

from typing import Annotated

from msgspec import Meta, Struct, field

from handheld.system.rom import Document
from roms.hanafuda.shell.saves import CardSettings, Count, Save
from roms.kabu.engine import Options
from roms.kabu.engine.rules import HIGHEST_STAKE, RuleSetName

Net = Annotated[int, Meta(gt=-(10**9), lt=10**9)]


class Settings(CardSettings, frozen=True):
    rules: RuleSetName = "common"
    ties_to_dealer: bool = False


class SavedDeal(Struct):
    stock: tuple[int, ...]
    moves: list[str]


class SavedYear(Save, kw_only=True):
    rules: RuleSetName
    options: Options
    deals: list[SavedDeal] = field(default_factory=list)
    picked: int | None = None  # the column that was tapped, while its stake is still to be confirmed
    stake: Annotated[int, Meta(ge=0, le=HIGHEST_STAKE)] = 5  # the last that the player chose


class Career(Struct, frozen=True):
    years_won: Count = 0
    net_points: Net = 0
    best_year: Count = 0  # points at its end
    best_deal: Count = 0
    arashi: Count = 0  # as a backer or as the dealer
    openings: Count = 0  # kuppin and shippin


class Careers(Struct, frozen=True):
    """Of the three seats, at one named player's table."""

    years: Count = 0
    seats: tuple[Career, Career, Career] = (Career(), Career(), Career())
    last_year: str = ""  # its id


SETTINGS = Document("settings", Settings, inherited=True)
GAME = Document("game", SavedYear)
CAREERS = Document("careers", Careers)
