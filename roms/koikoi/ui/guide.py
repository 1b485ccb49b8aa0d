"""The guided round: short lessons, each given when its topic first comes up in a fair deal."""

from functools import partial

from handheld.graphics.font import LINE
from handheld.graphics.rect import Rect
from handheld.system.rom import System
from handheld.ui.controls import button
from handheld.ui.form import Action, Form
from handheld.ui.surface import Ui
from roms.koikoi.engine.table_view import NEAR
from roms.koikoi.playing import KoiKoiGame
from roms.koikoi.session import Session
from roms.koikoi.ui.layout import LESSON


def give_lessons(session: Session, game: KoiKoiGame, has_match: bool, choosing: bool) -> None:
    if (given := game.saved.lessons) is None:
        return
    view, call_unread = game.table_view(), game.saved.call_unread
    turns = view.rules.hand_size - len(view.hand)
    laying = view.phase == "play" and not call_unread
    topics = {
        "goal": True,
        "months": laying,
        "match": laying and has_match,
        "no-match": laying and not has_match,
        "pointer": laying,
        "stock": laying and turns >= 1,
        "choice": choosing,
        "piles": laying and turns >= 2 and view.piles[NEAR] > 0,
        "yaku": laying and turns >= 3,
        "hold": laying and turns >= 4,
        "offer": view.phase == "offer",
        "risk": view.phase == "offer",
        "com-call": call_unread,
        "end": view.phase == "over" and bool(view.steps),
    }
    if due := [topic for topic, arisen in topics.items() if arisen and topic not in given]:
        session.system.open(Lesson(session.system, given, due, partial(session.keep, game)))


class Lesson(Form):
    name = "lesson"
    opaque = False

    def __init__(self, system: System, given: list[str], due: list[str], keep: Action) -> None:
        super().__init__(system)
        self._given, self._due, self._keep = given, due, keep

    def draw(self, ui: Ui) -> None:
        ui.box(LESSON, corner=2)
        ui.paragraph(ui.t(f"lesson-{self._due[0]}"), Rect(4, 1, 152, 3 * LINE))
        ui.text(ui.t("coach-menu"), Rect(4, 35, 60, LINE), face="bold")
        button(ui, "ok", Rect(120, 34, 38, 13), ui.t("ok"), self._next, default=True)

    def is_notice(self) -> bool:
        return True

    def on_back(self) -> None:
        self._next()

    def on_miss(self) -> None:
        self._next()

    def _next(self) -> None:
        self._given.append(self._due.pop(0))
        self._keep()
        if not self._due:
            self.close()
