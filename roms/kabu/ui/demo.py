"""The demo: a few deals that play themselves."""

from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.ui.surface import Ui
from handheld.ui.tasks import Task
from roms.hanafuda.shell.scene import draw_demo_note
from roms.kabu.ui import layout
from roms.kabu.ui.painter import draw_board
from roms.kabu.ui.scene import KabuScene

DEALS = 2


class DemoScene(KabuScene):
    def draw(self, ui: Ui) -> None:
        board = self.stage.board
        draw_board(ui, board, self.outcome() if board.paid else self.stage.message())

    def draw_demo(self, ui: Ui) -> None:
        self.draw(ui)
        draw_demo_note(ui, layout.BUTTONS.grown(-1), "demo")

    def perform(self) -> Task:
        while True:
            yield from self.stage.lay_out(self.view)
            yield from self.play_on()
            self.sound_outcome()
            yield 3 * TICKS_PER_SECOND
            if self.game.is_over or self.view.number == DEALS:
                return
            self.next_deal()
