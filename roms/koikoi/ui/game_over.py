"""A game's result, and the name for its high score."""

from handheld.graphics.font import LINE
from handheld.graphics.pixels import LIGHT
from handheld.graphics.rect import Rect
from handheld.ui.controls import button_row, large_text, title_bar
from handheld.ui.field import INITIALS, NameDialog
from handheld.ui.form import Action, Form
from handheld.ui.surface import Ui
from roms.hanafuda import deck
from roms.hanafuda.pictures import draw_large_card
from roms.koikoi.session import Session, Sitting
from roms.koikoi.tally import COM, PLAYER
from roms.koikoi.ui.high_scores import HighScores

# The headline and the card beside it.
OUTCOMES = {
    PLAYER: ("game-won", deck.CRANE),
    COM: ("game-lost", deck.RAIN_MAN),
    None: ("game-drawn", deck.MOON),
}


class GameOver(Form):
    name = "game-over"

    def __init__(self, session: Session, sitting: Sitting, leave: Action) -> None:
        super().__init__(session.system)
        self._session, self._saved, self._game, self._leave = session, sitting.saved, sitting.game, leave
        table = session.scores().get(self._saved.format, [])
        self._entry = next((entry for entry in table if entry.game == self._saved.id), None)
        self._rank = table.index(self._entry) + 1 if self._entry else None

    def draw(self, ui: Ui) -> None:
        standing = self._game.standing
        title_bar(ui, ui.t("game-over"))
        ui.text(ui.t(f"format-{self._saved.format}"), Rect(70, 0, 89, 13), "right")
        headline, card = OUTCOMES[standing.winner]
        draw_large_card(ui, card, (6, 21), 2)
        large_text(ui, ui.t(headline), 103, 25)
        ui.text(ui.t("against", level=ui.t(f"level-{self._saved.level}")), Rect(48, 52, 110, LINE), "centre")

        rows = (
            ("", (ui.t("you"), ui.t("com"))),
            (ui.t("mon"), standing.totals),
            (ui.t("rounds-won"), standing.wins),
        )
        for place, (label, values) in enumerate(rows):
            y = 74 + place * 15
            ui.text(label, Rect(8, y, 64, LINE))
            for seat, value in enumerate(values):
                ui.text(str(value), Rect(74 + 40 * seat, y, 38, LINE), "right", "bold")
            ui.dots(8, y + 12, 145, LIGHT)
        if self._rank:
            ui.text(ui.t("ranked", rank=self._rank), Rect(3, 125, 154, LINE), "centre", "bold")
        button_row(ui, ("ok", "ok", self._go_on), x=1, y=145)

    def is_notice(self) -> bool:
        return True

    def _go_on(self) -> None:
        system = self.system
        if not self._entry:
            self._leave()
        elif system.names == "off":
            self._finish("")
        else:
            title, name = system.text("ranked", rank=self._rank), self._entry.name
            is_blank = system.names == "initials" and not INITIALS.fullmatch(name)
            system.open(NameDialog(system, title, "" if is_blank else name, self._finish, self._rename))

    def _rename(self, name: str) -> None:
        # The table is read again, since it may have been erased from the menu meanwhile.
        scores = self._session.scores()
        for entry in scores.get(self._saved.format, []):
            if entry.game == self._saved.id:
                entry.name = name.strip() or self.system.player_name()
        self._session.save_scores(scores)

    def _finish(self, name: str) -> None:
        self._rename(name)
        self._leave()
        self.system.open(HighScores(self._session, self._saved.format, self._saved.id))
