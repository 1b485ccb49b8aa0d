"""The demo: Com plays a round against itself, and then the high scores are shown."""

from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.system.tasks import Task
from handheld.ui.surface import Ui
from roms.koikoi.engine import FORMATS, Options
from roms.koikoi.session import Session, Sitting
from roms.koikoi.ui.high_scores import FOOT, draw_high_scores
from roms.koikoi.ui.scene import Scene


class Demo(Scene):
    name = "demo"
    is_demo = True

    def __init__(self, session: Session) -> None:
        super().__init__(session, Sitting.new("five", session.system.new_seed(), Options(), "regular"))
        self._result_on_show = False
        self._scores_on_show: str | None = None
        self._scores = session.scores()
        self.start(self._play())

    def draw(self, ui: Ui) -> None:
        if format := self._scores_on_show:
            draw_high_scores(ui, format, self._scores.get(format, []))
            ui.text(ui.t(f"format-{format}"), FOOT, face="bold")
            ui.text(ui.t("demo-note"), FOOT, "right")
            return
        painter = self.paint(ui)
        painter.draw_piles()
        painter.draw_loose()
        if self._result_on_show and self.round.result:
            self.window.draw(ui, "round-result", self.round, self.round.result, self.game.standing.totals, [])
        ui.targets = []

    def _play(self) -> Task:
        yield from self.stage.deal(self.round)
        while not self.round.result:
            yield from self.com_move(self.sitting.saved.level)
            yield from self.stage.catch_up(self.round)
        self._result_on_show = True
        self.session.sound("yaku")
        yield 4 * TICKS_PER_SECOND
        for self._scores_on_show in [name for name in FORMATS if self._scores.get(name)] or ["five"]:
            yield 4 * TICKS_PER_SECOND
        self.close()
