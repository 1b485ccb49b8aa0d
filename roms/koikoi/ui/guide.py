"""The guided round: short lessons, each given when its subject first comes up in a fair deal."""

from handheld.graphics.font import LINE
from handheld.graphics.rect import Rect
from handheld.system.services import System
from handheld.ui.controls import button
from handheld.ui.form import Form
from handheld.ui.surface import Ui
from roms.koikoi.session import Sitting
from roms.koikoi.tally import PLAYER
from roms.koikoi.ui.layout import LESSON


def give_lessons(system: System, sitting: Sitting, has_match: bool, choosing: bool) -> None:
    given, round = sitting.saved.lessons, sitting.game.round
    if given is None:
        return
    turns = round.rules.hand_size - len(round.hands[PLAYER])
    laying = round.phase == "play" and not sitting.saved.call_unread
    subjects = {
        "goal": True,
        "months": laying,
        "match": laying and has_match,
        "no-match": laying and not has_match,
        "pointer": laying,
        "stock": laying and turns >= 1,
        "choice": choosing,
        "piles": laying and turns >= 2 and round.piles[PLAYER] > 0,
        "yaku": laying and turns >= 3,
        "hold": laying and turns >= 4,
        "offer": round.phase == "offer",
        "risk": round.phase == "offer",
        "com-call": sitting.saved.call_unread,
        "end": round.phase == "over" and bool(round.moves),
    }
    if due := [subject for subject, arisen in subjects.items() if arisen and subject not in given]:
        system.open(Lesson(system, sitting, given, due))


class Lesson(Form):
    name = "lesson"
    opaque = False

    def __init__(self, system: System, sitting: Sitting, given: list[str], due: list[str]) -> None:
        super().__init__(system)
        self._sitting, self._given, self._due = sitting, given, due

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
        self._sitting.save()
        if not self._due:
            self.close()
