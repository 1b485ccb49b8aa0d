"""A third card game, written against the seam and the shell alone. It copies nothing of the other two."""

from pathlib import Path

import pytest

from handheld import cli
from handheld.graphics.rect import Rect
from handheld.resources.database import Database
from handheld.system import catalogue
from handheld.system.rom import Document
from handheld.system.setup import KioskSetup
from handheld.ui.controls import button_row
from handheld.ui.surface import Target
from roms.hanafuda.chance import Chance
from roms.hanafuda.deck import DECK, month
from roms.hanafuda.shell.game import GameInPlay
from roms.hanafuda.shell.rom import CardGame
from roms.hanafuda.shell.saves import CardSettings, Save
from roms.hanafuda.shell.scene import Scene
from roms.hanafuda.shell.seats import Computer, Person
from roms.hanafuda.shell.session import CardSession, Entry, ScoreTable
from roms.hanafuda.ui.pictures import HANAFUDA, card_rect, draw_card
from tests.driver import Driver


class Saved(Save, kw_only=True):
    moves: list[str]


class Tricks(GameInPlay):
    """Each seat has three cards and lays one by turns. The later month takes the trick."""

    def __init__(self, saved, demo=False):
        super().__init__(saved)
        lowest = Computer(lambda hand, seed: str(min(hand)))
        self.seats = (lowest if demo else Person(), lowest)
        cards = Chance(saved.seed).shuffled(DECK)
        self.hands, self.laid = (cards[:3], cards[3:6]), []
        for move in saved.moves:
            self._lay(move)

    to_move = property(lambda self: None if self.is_over else len(self.laid) % 2)
    is_over = property(lambda self: len(self.laid) == 6)
    has_begun = property(lambda self: bool(self.laid))

    def view(self, seat):
        return tuple(self.hands[seat])

    def play(self, move):
        self._lay(move)
        self.saved.moves.append(move)

    def thinking_seed(self):
        return len(self.laid)

    def points(self):
        return sum(
            month(mine)
            for mine, theirs in zip(self.laid[::2], self.laid[1::2], strict=False)
            if mine > theirs
        )

    def _lay(self, move):
        self.hands[len(self.laid) % 2].remove(int(move))
        self.laid.append(int(move))


class Session(CardSession):
    settings_document, game_document = Document("settings", CardSettings), Document("game", Saved)
    score_tables = {"tricks": ScoreTable("name", "points-heading")}  # noqa: RUF012

    def new_game(self, id, seed, demo):
        return Tricks(Saved(id=id, seed=seed, moves=[]), demo)

    def replay(self, saved):
        return Tricks(saved)

    def entry_for(self, game):
        return Entry("tricks", game.points())


class Table(Scene):
    def __init__(self, session, game, finish):
        super().__init__(session, game)
        self.finish = finish

    def catch_up(self):
        yield 0

    def draw(self, ui):
        ui.text(f"Points: {self.game.points()}", Rect(2, 2, 100, 11))
        for place, card in enumerate(self.game.view(self.game.viewer)):
            draw_card(ui, card, at := (20 * place, 100))
            if not self.runner:
                ui.add(Target(f"hand-{card}", card_rect(at), lambda card=card: self.lay(card)))
        if self.game.is_over:
            button_row(ui, ("ok", "ok", self.finish))

    def lay(self, card):
        self.play(str(card))
        self.resume()


class TricksRom(CardGame):
    session_type = Session

    def table(self, game, finish):
        return Table(self.session, game, finish)


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    (art := tmp_path / "tricks").mkdir()
    (art / "words.toml").write_text('name = ["Tricks", "取り合い"]', "utf-8")
    (art / "icon.txt").write_text("@ icon\n" + f"{'#' * 22}\n" * 22)
    assert cli.main(["resources", str(art), str(tmp_path / "tricks.prc")]) == 0
    monkeypatch.setattr(TricksRom, "resources", (Database(Path(tmp_path / "tricks.prc")), HANAFUDA))
    monkeypatch.setattr(
        catalogue,
        "resolve_name",
        lambda target, find=catalogue.resolve_name: TricksRom if target == "tricks" else find(target),
    )
    monkeypatch.setitem(catalogue.installed_roms(), "tricks", "tricks")


def test_it_resumes_in_the_middle_of_the_other_seats_turn(tmp_path):
    driver = Driver(rom="tricks", data_dir=tmp_path / "data").do("tap start")
    left = driver.targets[1:]
    driver = driver.do(f"tap {driver.targets[0]}").restarted(seed=None).do("settle")
    assert (driver.screen, driver.targets, len(driver.rom.session.playing.laid)) == ("table", left, 2)
    assert driver.command("n").do("tap start").screen == "alert"
    assert driver.do("tap cancel; tap resume").targets == left


def test_it_has_high_scores_and_counts_a_game_once(tmp_path, language, capsys):
    driver = Driver(rom="tricks", data_dir=tmp_path / "data", language=language).do("tap start")
    driver = driver.tap_until("game-over").restarted().do("tap ok; type Ann; tap ok")
    assert (driver.screen, driver.words.count("Ann")) == ("high-scores", 1)
    assert cli.main(["scores", "--rom", "tricks", "--data-dir", str(tmp_path / "data")]) == 0
    assert capsys.readouterr().out.count("Ann") == 1


def test_it_has_a_demo_which_a_kiosk_shows_and_which_stores_nothing(language):
    driver, seen = Driver(rom="tricks", kiosk=KioskSetup(5, 1), language=language), set()
    for _ in range(400):
        state = driver.do("wait 100").state()
        if (state["rom"], state["screen"]) == ("tricks", "demo"):
            seen |= set(state["text"])
    assert {driver.system.text("demo"), driver.system.text("high-scores")} <= seen
    assert not driver.machine.storage.files.names("visitor")
