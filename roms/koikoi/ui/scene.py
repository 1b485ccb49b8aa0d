"""A game as it is seen, whoever plays it. The table adds the player's part; the demo adds none."""

from functools import partial

from handheld.graphics.font import LINE
from handheld.graphics.rect import Rect
from handheld.system.tasks import Task
from handheld.ui.form import Form
from handheld.ui.surface import Ui
from roms.koikoi.com import choose
from roms.koikoi.engine import Round
from roms.koikoi.session import Session, Sitting
from roms.koikoi.tally import COM, PLAYER
from roms.koikoi.ui import layout
from roms.koikoi.ui.painter import Painter
from roms.koikoi.ui.stage import Stage
from roms.koikoi.ui.status import draw_banner, draw_status
from roms.koikoi.ui.yaku_window import YakuWindow

OUTCOME_SOUNDS = {PLAYER: "win", COM: "lose", None: "tie"}


class Scene(Form):
    def __init__(self, session: Session, sitting: Sitting) -> None:
        super().__init__(session.system)
        self.session, self.sitting, self.game = session, sitting, sitting.game
        self.stage = Stage(session, self.round)
        self.window = YakuWindow()

    @property
    def round(self) -> Round:
        return self.game.round

    def paint(self, ui: Ui) -> Painter:
        """All but the piles and the cards in the air."""
        numbered = self.session.settings.month_numbers or self.sitting.saved.lessons is not None
        painter = Painter(ui, self.stage.board, numbered)
        painter.draw_table(self.game.standing_before_round.totals)
        draw_status(ui, self.game, self.is_demo)
        if self.stage.spinning:
            for seat, (x, y) in enumerate(layout.ROULETTE):
                ui.text(ui.t(("you", "com")[seat]), Rect(x - 45, y + 6, 40, LINE), "right", "bold")
        if self.stage.notice:
            draw_banner(ui, ui.t(self.stage.notice))
        return painter

    def com_move(self, level: str) -> Task:
        """Let Com choose for the seat that is to move. Cards are still until it has."""
        job = self.system.think(partial(choose, level, self.game.view(), self.sitting.thinking_seed()))
        yield self.session.pace.pause
        yield job
        self.round.play(job.result())
