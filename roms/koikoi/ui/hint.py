"""A hint on the table: a pointer at the card, and the reason in a banner."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from handheld.graphics.rect import Rect
from handheld.ui.surface import Ui
from roms.koikoi.engine import View
from roms.koikoi.engine.round import CARD_OF_MOVE
from roms.koikoi.ui.painter import Painter
from roms.koikoi.ui.status import draw_banner

if TYPE_CHECKING:
    from roms.koikoi.com.coach import Advice


class Hint(NamedTuple):
    advice: Advice
    take: str | None  # the move that follows, where the advised card matches two

    def draw(self, ui: Ui, painter: Painter, picked: int | None) -> None:
        advice = self.advice
        reason = ui.t(f"why-{advice.reason}", yaku=ui.t(advice.yaku) if advice.yaku else "")
        if advice.pays_percent is not None:
            reason += "\n" + ui.t("odds", percent=advice.pays_percent)
        draw_banner(ui, reason)
        card = CARD_OF_MOVE.get(advice.move, -1)
        if self.take and picked == card:
            card = CARD_OF_MOVE[self.take]
        if rect := (painter.hand | painter.field).get(card):
            # It bobs over the card's top edge.
            ui.blit(
                ui.system.bitmap("pointer"), *_pointer_spot(ui, rect), ui.system.bitmap("pointer-shape") != 0
            )


def target_of(move: str) -> str:
    """The name of the target that makes a move."""
    return move.replace("play ", "hand-").replace("take ", "field-")


def _pointer_spot(ui: Ui, card: Rect) -> tuple[int, int]:
    return card.centre[0] - 7, card.y - 12 + 2 * ui.blink()


def ask_coach(view: View, seed: int) -> Hint:
    # The coach is the master's search, which the title screen should not wait for.
    from roms.koikoi.com.coach import advise

    advice = advise(view, seed)
    if view.phase == "play" and (choosing := view.choosing_for(CARD_OF_MOVE[advice.move])):
        return Hint(advice, advise(choosing, seed).move)
    return Hint(advice, None)
