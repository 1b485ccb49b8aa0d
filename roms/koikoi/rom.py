"""Koi-Koi as the device sees it: which screen is up, the menus and the soft buttons."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from handheld.resources.database import Database
from handheld.system.rom import Rom
from handheld.system.services import System
from handheld.ui.alert import confirm, notify
from handheld.ui.form import Action, Form
from handheld.ui.help import show_help
from handheld.ui.menu import Item, Menu
from roms.hanafuda.gallery import Gallery
from roms.hanafuda.pictures import HANAFUDA
from roms.hanafuda.session import Screen
from roms.koikoi.session import Session
from roms.koikoi.ui import manual, sheets
from roms.koikoi.ui.demo import Demo
from roms.koikoi.ui.game_over import GameOver
from roms.koikoi.ui.high_scores import HighScores
from roms.koikoi.ui.review import Review
from roms.koikoi.ui.settings import SettingsDialog
from roms.koikoi.ui.table import Table
from roms.koikoi.ui.title import Title


class KoiKoi(Rom):
    resources = (Database(Path(__file__).with_name("koikoi.prc")), HANAFUDA)

    def __init__(self, system: System) -> None:
        super().__init__(system)
        self.session = Session(system)

    @property
    def mode(self) -> str:
        return self.session.settings.mode

    def first_form(self) -> Form:
        session, sitting = self.session, self.session.sitting
        if sitting is None or sitting.saved.screen == "title":
            return Title(
                session, self._start, partial(self._start, guided=True), partial(self._go_to, "table")
            )
        if sitting.saved.screen == "game-over":
            return GameOver(session, sitting, partial(self._go_to, "title"))
        return Table(session, sitting, partial(self._go_to, "game-over"))

    def menus(self) -> list[Menu]:
        system, session, settings = self.system, self.session, self.session.settings
        numbers, odds = settings.month_numbers, settings.koikoi_odds
        game = [
            Item("new-game", self._leave_game, "n"),
            Item("high-scores", self._opener(HighScores), "t"),
            Item("records", self._opener(sheets.records_sheet), "e"),
            Item("settings", self._opener(SettingsDialog), "o"),
            Item("demo", self._opener(Demo), "d"),
        ]
        coach = [
            Item("hint", self.hint, "h"),
            Item("score-sheet", self.score_sheet, "s"),
            Item("last-round", self._review, "l"),
            Item("guided-round", partial(self._start, guided=True)),
            Item("month-numbers", partial(session.change, month_numbers=not numbers), "m", checked=numbers),
            Item("koikoi-odds", partial(session.change, koikoi_odds=not odds), checked=odds),
        ]
        card_note = partial(manual.card_note, system, session.rules_in_force)
        help = [
            Item("how-to-play", self._opener(manual.how_to_play), "p"),
            Item("yaku-list", self._opener(manual.yaku_list), "y"),
            Item("all-cards", lambda: system.open(Gallery(system, card_note)), "c"),
            Item("about", partial(show_help, system, "about", "about-text")),
        ]
        return [Menu("game-menu", game), Menu("coach-menu", coach), Menu("help-menu", help)]

    def hint(self) -> None:
        table = self.system.forms[0]
        if isinstance(table, Table):
            table.ask_for_hint()
        else:
            super().hint()

    def score_sheet(self) -> None:
        if game := self.session.game_on_screen:
            self.system.open(sheets.score_sheet(self.system, game))
        else:
            self.system.open(HighScores(self.session))

    def demo(self) -> Form:
        return Demo(self.session)

    def _opener(self, make: Callable[[Session], Form]) -> Action:
        return lambda: self.system.open(make(self.session))

    def _go_to(self, screen: Screen) -> None:
        if sitting := self.session.sitting:
            sitting.saved.screen = screen
            sitting.save()
        self.system.show(self.first_form())

    def _leave_game(self) -> None:
        """For the title, by way of the result if that has not been seen."""
        unseen = isinstance(table := self.system.forms[0], Table) and table.game.standing.over
        self._go_to("game-over" if unseen else "title")

    def _start(self, guided: bool = False) -> None:
        sitting = self.session.sitting
        if (
            sitting
            and not sitting.game.standing.over
            and (sitting.game.round.moves or sitting.game.standing.played)
        ):
            confirm(self.system, "new-game", "give-up-game", partial(self._deal_new_game, guided))
        else:
            self._deal_new_game(guided)

    def _deal_new_game(self, guided: bool) -> None:
        session = self.session
        if guided:
            session.change(mode="five")
        sitting = session.start(session.picked_format, "novice" if guided else session.settings.level, guided)
        table = Table(session, sitting, partial(self._go_to, "game-over"))
        table.open_game()
        self.system.show(table)

    def _review(self) -> None:
        rounds = self.session.sitting.game.rounds if self.session.sitting else []
        if finished := [round for round in rounds[-2:] if round.result]:
            self.system.open(Review(self.session, finished[-1]))
        else:
            notify(self.system, "last-round", "no-last-round")
