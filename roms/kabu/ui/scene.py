"""A year as one seat sees it. The table adds a person's part, and the demo adds none."""

from handheld.ui.tasks import Task
from roms.hanafuda.shell.scene import Scene
from roms.kabu.engine.table_view import NEAR
from roms.kabu.playing import KabuGame
from roms.kabu.session import Session
from roms.kabu.ui.stage import Stage
from roms.kabu.ui.words import about_seat


class KabuScene(Scene[Session, KabuGame]):
    def __init__(self, session: Session, game: KabuGame) -> None:
        super().__init__(session, game)
        self.view = game.table_view()
        self.stage = Stage(session, self.view)

    def play(self, *moves: str) -> None:
        super().play(*moves)
        self.view = self.game.table_view()

    def next_deal(self) -> None:
        self.game.next_deal()
        self.session.keep(self.game)
        self.view = self.game.table_view()

    def catch_up(self) -> Task:
        return self.stage.catch_up(self.view)

    def thinking_ticks(self) -> int:
        return 0  # The stage shows a seat pondering, after it has chosen.

    def outcome(self) -> str:
        """How the finished deal went for the viewer."""
        view, t = self.view, self.system.text
        assert view.result
        gain = view.result.gains[NEAR]
        for column, paid in zip(view.columns, view.paid, strict=True):
            if (owed := column.stake * (column.pays or 0)) != paid and column.backer is not None:
                return about_seat(self.system, view.dealer if owed > 0 else column.backer, "run-short")
        return t("you-gain" if gain > 0 else "you-pay" if gain else "you-break-even", points=abs(gain))

    def sound_outcome(self) -> None:
        gain = self.view.result.gains[NEAR] if self.view.result else 0
        self.session.sound("gain" if gain > 0 else "loss" if gain else "tie", through_skip=True)
