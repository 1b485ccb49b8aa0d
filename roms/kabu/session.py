"""The current player's settings, year and careers, kept in step with storage."""

import os

from handheld.system.services import System
from roms.hanafuda.session import CardSession
from roms.kabu.careers import with_year
from roms.kabu.engine import Options, Rules, Year, rules_for
from roms.kabu.saves import Careers, SavedDeal, SavedYear, Settings

PLAYER = 0
SEAT_NAMES = ("you", "careful", "daring")  # as messages and pictures are named


class Sitting:
    """A year in play, with all that is saved about it."""

    def __init__(self, saved: SavedYear) -> None:
        """Raises ValueError if the saved year is impossible."""
        self.saved = saved
        year = self.year = Year(rules_for(saved.rules, saved.options), saved.seed)
        for kept in saved.deals:
            year.next_deal(kept.stock)
            for move in kept.moves:
                year.deal.play(move)
        if not year.deals:
            year.next_deal()
        if saved.screen == "game-over" and not year.over:
            raise ValueError("the year is not over")

    @property
    def has_begun(self) -> bool:
        return any(column.backer is not None for column in self.year.deals[0].columns)


class Session(CardSession[Settings]):
    def __init__(self, system: System) -> None:
        super().__init__(system, Settings)
        self.sitting = system.storage.load(system.document("game"), SavedYear, Sitting)
        # The program may have ended between saving a year's last move and counting the year.
        self._count_year()

    @property
    def year_on_screen(self) -> Year | None:
        return self.sitting.year if self.sitting and self.sitting.saved.screen != "title" else None

    @property
    def chosen_rules(self) -> Rules:
        return rules_for(self.settings.rules, Options(self.settings.ties_to_dealer))

    @property
    def rules_in_force(self) -> Rules:
        return year.rules if (year := self.year_on_screen) else self.chosen_rules

    def new_sitting(self) -> Sitting:
        rules = self.chosen_rules
        return Sitting(SavedYear(os.urandom(8).hex(), rules.name, rules.options, self.system.new_seed()))

    def save(self) -> None:
        if sitting := self.sitting:
            sitting.saved.deals = [SavedDeal(deal.stock, deal.moves) for deal in sitting.year.deals]
            self.system.save("game", sitting.saved)
            self._count_year()

    def careers(self) -> Careers:
        return self.system.load("careers", Careers) or Careers()

    def erase_careers(self) -> None:
        # A finished year that is still saved must not come back into them.
        self.system.save("careers", Careers(last_year=self.careers().last_year))

    def _count_year(self) -> None:
        if self.sitting and self.sitting.year.over and self.careers().last_year != self.sitting.saved.id:
            self.system.save("careers", with_year(self.careers(), self.sitting.saved.id, self.sitting.year))
            self.system.count_game()
