"""Oicho-Kabu as the device sees it: which screen is up, the menus and the soft buttons."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from handheld.resources.database import Database
from handheld.system.rom import Rom
from handheld.system.services import System
from handheld.ui.alert import confirm
from handheld.ui.form import Form
from handheld.ui.help import show_help
from handheld.ui.menu import Item, Menu
from roms.hanafuda.pictures import HANAFUDA
from roms.hanafuda.session import Screen
from roms.kabu.session import Session
from roms.kabu.ui import manual
from roms.kabu.ui.demo import Demo
from roms.kabu.ui.settings import SettingsDialog
from roms.kabu.ui.sheets import Records, ScoreSheet
from roms.kabu.ui.table import Table
from roms.kabu.ui.title import Title
from roms.kabu.ui.year_end import YearEnd


class Kabu(Rom):
    resources = (Database(Path(__file__).with_name("kabu.prc")), HANAFUDA)

    def __init__(self, system: System) -> None:
        super().__init__(system)
        self.session = Session(system)

    @property
    def mode(self) -> str:
        return self.session.settings.rules

    def first_form(self) -> Form:
        sitting = self.session.sitting
        if sitting and sitting.saved.screen == "table":
            return Table(self.session, sitting, partial(self._switch, "game-over"))
        if sitting and sitting.saved.screen == "game-over":
            return YearEnd(self.session, sitting.year, partial(self._switch, "title"))
        return Title(self.session, self._ask_to_start, partial(self._switch, "table"))

    def menus(self) -> list[Menu]:
        def window(name: str, make: Callable[[Session], Form], shortcut: str) -> Item:
            return Item(name, lambda: self.system.open(make(self.session)), shortcut)

        game = [
            Item("new-game", partial(self._switch, "title"), "n"),
            Item("hint", self.hint, "h"),
            Item("score-sheet", self.score_sheet, "s"),
            window("records", Records, "e"),
            window("settings", SettingsDialog, "o"),
            window("demo", Demo, "d"),
        ]
        help = [
            window("how-to-play", manual.how_to_play, "p"),
            window("advice", manual.advice, "v"),
            window("hand-names", manual.hand_names, "t"),
            window("all-cards", manual.gallery, "c"),
            Item("about", partial(show_help, self.system, "about", "about-text")),
        ]
        return [Menu("game-menu", game), Menu("help-menu", help)]

    def hint(self) -> None:
        if isinstance(screen := self.system.forms[0], Table):
            screen.give_hint()
        else:
            self.system.open(manual.advice(self.session))

    def score_sheet(self) -> None:
        year, screen = self.session.year_on_screen, self.system.forms[0]
        if year is None:
            self.system.open(Records(self.session))
        else:
            in_play = isinstance(screen, Table) and not screen.stage.board.paid
            self.system.open(ScoreSheet(self.system, year, len(year.deals) - in_play))

    def demo(self) -> Form:
        return Demo(self.session)

    def _switch(self, screen: Screen) -> None:
        if self.session.sitting:
            self.session.sitting.saved.screen = screen
        self.session.save()
        self.system.show(self.first_form())

    def _ask_to_start(self) -> None:
        sitting = self.session.sitting
        if sitting and sitting.has_begun and not sitting.year.over:
            confirm(self.system, "new-game", "give-up-game", self._start)
        else:
            self._start()

    def _start(self) -> None:
        sitting = self.session.sitting = self.session.new_sitting()
        self.session.save()
        self.system.show(Table(self.session, sitting, partial(self._switch, "game-over"), opening=True))
