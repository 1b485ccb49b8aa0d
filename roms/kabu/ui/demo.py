"""The demo: a few deals that play themselves, seen from the player's seat."""

from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.system.tasks import Task
from handheld.ui.surface import Ui
from roms.kabu.session import Session
from roms.kabu.ui import layout
from roms.kabu.ui.painter import draw_board
from roms.kabu.ui.scene import Scene

DEALS = 2


class Demo(Scene):
    name = "demo"
    is_demo = True

    def __init__(self, session: Session) -> None:
        super().__init__(session, session.new_sitting())
        self.start(self._perform())

    def draw(self, ui: Ui) -> None:
        board = self.stage.board
        draw_board(ui, board, self.verdict() if board.paid else self.stage.message())
        foot = layout.BUTTONS.grown(-1)
        ui.text(ui.t("demo"), foot, face="bold")
        ui.text(ui.t("demo-note"), foot, "right")

    def _perform(self) -> Task:
        while True:
            yield from self.stage.lay_out()
            while not self.deal.result:
                self.com_move()
                yield from self.stage.catch_up()
            self.sound_verdict()
            yield 3 * TICKS_PER_SECOND
            if self.year.over or len(self.year.deals) == DEALS:
                break
            self.year.next_deal()
        self.close()
