"""A game as it is seen: at the table, where a person has a seat, or in a demo, where none has."""

from abc import abstractmethod
from typing import Any, Generic, TypeVar

from handheld.graphics.font import LINE
from handheld.graphics.pixels import WHITE
from handheld.graphics.rect import Rect
from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.hardware.lcd import FINE_STEP, SCREEN
from handheld.ui.form import Form
from handheld.ui.surface import Ui
from handheld.ui.tasks import Task
from roms.hanafuda.shell.game import GameInPlay
from roms.hanafuda.shell.score_forms import FOOT, draw_high_scores
from roms.hanafuda.shell.session import CardSession

C = TypeVar("C", bound=CardSession[Any, Any])
G = TypeVar("G", bound=GameInPlay[Any, Any])
READING_TICKS = 4 * TICKS_PER_SECOND  # for which a demo shows a result or a table of scores


class Scene(Form, Generic[C, G]):
    """A move goes to the engine and to disk at once. The picture follows it, and never decides it."""

    name = "table"

    def __init__(self, session: C, game: G) -> None:
        super().__init__(session.system)
        self.session, self.game = session, game

    @abstractmethod
    def catch_up(self) -> Task:
        """Show the moves that the picture lacks."""

    def open_game(self) -> None:
        """The game is new. A scene may show it being dealt."""
        self.start(self.play_on())

    def resume(self) -> None:
        self.start(self.play_on())

    def thinking_ticks(self) -> int:
        """The least time that another seat's move takes to come."""
        return self.session.pace.pause

    def play(self, *moves: str) -> None:
        for move in moves:
            self.game.play(move)
        self.session.keep(self.game)

    def play_on(self) -> Task:
        """Go on until a person is to move, or nobody is."""
        game = self.game
        yield from self.catch_up()
        while (seat := game.to_move) is not None and (
            answer := game.seats[seat].ask(self.system, game.view(seat), game.thinking_seed())
        ):
            yield self.thinking_ticks()
            yield answer
            self.play(answer.result())
            yield from self.catch_up()
        if game is self.session.playing:
            self.session.count_results()

    def on_up_down(self, direction: int) -> bool:
        self.system.adjust_contrast(-direction * FINE_STEP)
        return True

    def perform(self) -> Task:
        """A demo, from its deal to its end."""
        yield from self.play_on()
        yield READING_TICKS

    def draw_demo(self, ui: Ui) -> None:
        self.draw(ui)
        foot = Rect(0, SCREEN.h - LINE - 2, SCREEN.w, LINE + 2)
        ui.cover(foot)
        ui.fill(foot, WHITE)
        draw_demo_note(ui, foot.grown(-1), "demo")


class Demo(Form):
    """A scene that plays by itself, and then the high scores."""

    name = "demo"
    is_demo = True

    def __init__(self, scene: Scene[Any, Any]) -> None:
        super().__init__(scene.system)
        self._scene, self._tables = scene, scene.session.score_tables
        self._scores = scene.session.scores()
        self._table_on_show: str | None = None
        self.start(self._perform())

    def draw(self, ui: Ui) -> None:
        if name := self._table_on_show:
            draw_high_scores(ui, self._tables[name], self._scores.get(name, []))
            draw_demo_note(ui, FOOT, self._tables[name].title)
        else:
            self._scene.draw_demo(ui)
        ui.targets = []

    def _perform(self) -> Task:
        yield from self._scene.perform()
        filled = [name for name in self._tables if self._scores.get(name)]
        for name in filled or list(self._tables)[:1]:
            self._table_on_show = name
            yield READING_TICKS
        self.close()


def draw_demo_note(ui: Ui, room: Rect, title: str) -> None:
    ui.text(ui.t(title), room, face="bold")
    ui.text(ui.t("demo-note"), room, "right")
