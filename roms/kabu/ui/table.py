"""The table: what the player is asked, and the turns of a year."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from handheld.graphics.pixels import LIGHT
from handheld.graphics.rect import Rect
from handheld.ui.alert import notify
from handheld.ui.controls import button, button_row, push_buttons
from handheld.ui.form import Action
from handheld.ui.surface import Target, Ui
from handheld.ui.tasks import Task
from roms.hanafuda.ui.gallery import CloseUp
from roms.hanafuda.ui.pictures import card_rect, draw_card
from roms.kabu.engine.deal import BOTTOM, CLAIM, CUT, DRAW, OPEN, STAND, TOP
from roms.kabu.engine.hands import total, values
from roms.kabu.engine.rules import COLUMNS, HIGHEST_STAKE
from roms.kabu.engine.table_view import NEAR
from roms.kabu.playing import KabuGame
from roms.kabu.session import Session
from roms.kabu.ui import layout
from roms.kabu.ui.board import card_spot
from roms.kabu.ui.hint import Hint, hint_for
from roms.kabu.ui.manual import card_note
from roms.kabu.ui.painter import draw_board, draw_stake
from roms.kabu.ui.scene import KabuScene
from roms.kabu.ui.words import about_seat, total_name

# A question's buttons: the target's name, its message and its move.
ANSWERS = {
    "cut": (("cut-half", "cut-half", CUT[len(CUT) // 2]), ("cut-0", "no-cut", CUT[0])),
    "end": (("top", "top", TOP), ("bottom", "bottom", BOTTOM)),
    "column": (("stand", "stand", STAND), ("draw", "draw", DRAW)),
    "together": (("stand", "stand", STAND), ("draw", "draw", TOP)),
    "singly": (("stand", "open-all", STAND), ("top", "draw-top", TOP), ("bottom", "draw-bottom", BOTTOM)),
}
LETTERS = {"c": "cut-half", "n": "cut-0", "t": "top", "b": "bottom", "s": "stand", "d": "draw"}
COLUMN_DIGITS = {str(place + 1): place for place in range(COLUMNS)}


@dataclass(frozen=True)
class TableState:
    is_moving: bool = True
    picked: int | None = None  # the column that was tapped, while its stake is still to be confirmed
    hint: Hint | None = None
    wrote_one: bool = False  # so that a 0 next makes a stake of 10


class Table(KabuScene):
    def __init__(self, session: Session, game: KabuGame, finish: Action) -> None:
        super().__init__(session, game)
        self._finish = finish
        self._state = TableState(picked=game.saved.picked)

    def open_game(self) -> None:
        self.start(self._open_deal(first=True))

    def resume(self) -> None:
        self.start(self._proceed(announce=self.view.result is None))

    def give_hint(self) -> None:
        if self._state.is_moving:
            self.system.beep()
        elif self.view.result:
            notify(self.system, "hint", "no-hint-now")
        else:
            picked = self._state.picked if self._question == "stake" else None
            self._change(hint=hint_for(self.game.view(self.game.viewer), picked))

    def _change(self, **changes: Any) -> None:
        self._state = replace(self._state, **changes)

    # What is asked

    @property
    def _question(self) -> str | None:
        """None while the cards move, and when the deal is over."""
        phase = self.view.phase
        if self._state.is_moving or phase == "over":
            return None
        if phase == "claim":
            return "stake" if self._state.picked in self._open_to_tap() else "claim"
        if phase == "showdown":
            return "singly" if self.view.rules.opens_singly else "together"
        return "end" if phase in ("first", "second") else phase

    def _open_to_tap(self) -> list[int]:
        legal = self.view.legal
        return [place for place in range(COLUMNS) if CLAIM[place][0] in legal or OPEN[place] in legal]

    def _stakes(self) -> list[int]:
        legal = self.view.legal
        return [stake for stake, move in enumerate(CLAIM[self._open_to_tap()[0]]) if move in legal]

    @property
    def _stake(self) -> int:
        return min(self.game.saved.stake, self._stakes()[-1])

    def _message(self) -> str:
        view, t = self.view, self.system.text
        if self._state.is_moving:
            return self.stage.message()
        if view.result:
            return self.outcome()
        if self._state.hint:
            return t(self._state.hint.message)
        if self._question == "end":
            return t(f"ask-{view.phase}")
        cards = view.dealer_cards if view.column is None else view.columns[view.column].cards
        so_far = total(values(cards))
        return t(f"ask-{self._question}", total=so_far, name=total_name(self.system, view.rules, so_far))

    # Drawing

    def draw(self, ui: Ui) -> None:
        question = self._question
        if (
            place := self._state.picked if question == "stake" else self.view.column
        ) is not None and question:
            ui.fill(layout.COLUMNS[place], LIGHT)
        draw_board(ui, self.stage.board, self._message())
        if self._state.hint:
            self._state.hint.draw(ui)
        else:
            ui.add(Target("seats", layout.SEATS_ROW, ui.system.open_menu, focusable=False))
        ui.add(Target("menu", layout.STATUS, ui.system.open_menu, focusable=False))
        if self._state.is_moving:
            return
        self._add_close_ups(ui)
        if question is None:
            self._draw_next(ui)
            return
        self._draw_columns_to_tap(ui)
        if question == "stake":
            self._draw_stakes(ui)
        answers = [(name, text, partial(self._make, move)) for name, text, move in ANSWERS.get(question, ())]
        button_row(ui, *answers, x=layout.BUTTONS.x, y=layout.BUTTONS.y)
        if question == "cut":
            self._draw_spread(ui)

    def _draw_columns_to_tap(self, ui: Ui) -> None:
        across, down = layout.CLAIM_MARKER if self.view.phase == "claim" else layout.OPEN_MARKER
        for place in self._open_to_tap():
            rect = layout.COLUMNS[place]
            x, y = rect.x + across, rect.y + down
            if self._state.hint and self._state.hint.column == place != self._state.picked:
                ui.icon("bulb", x, y)
            elif self._question != "stake":
                ui.icon("marker", x + 3 - 2 * ui.blink(), y)
            tap = partial(self._tap_column, place)
            ui.add(Target(f"column-{place}", rect, tap))

    def _draw_stakes(self, ui: Ui) -> None:
        assert self._state.picked is not None
        draw_stake(ui, self._state.picked, NEAR, self._stake)
        stakes = {stake: str(stake) for stake in self._stakes()}
        push_buttons(ui, "stake", layout.STAKES, stakes, self._stake, self._set_stake)
        claim = partial(self._make, CLAIM[self._state.picked][self._stake])
        button(ui, "ok", layout.STAKE_OK, ui.t("ok"), claim, default=True)

    def _draw_spread(self, ui: Ui) -> None:
        """Tapping a card lifts it and all that lie on it."""
        hidden = Rect(layout.STOCK[0], layout.BAND.y, layout.BAND.w, layout.BAND.h)
        ui.cover(hidden)
        ui.fill(hidden, LIGHT)
        for below in range(len(CUT)):
            at, depth = (layout.STOCK[0] + below * layout.SPREAD_PITCH, layout.STOCK[1]), len(CUT) - below
            draw_card(ui, None, at)
            if below:
                rect = card_rect(at) if depth == 1 else card_rect(at)._replace(w=layout.SPREAD_PITCH)
                ui.add(Target(f"cut-{depth}", rect, partial(self._make, CUT[depth]), mark="invert"))
        ui.icon("marker-up", layout.CUT_MARKER[0], layout.CUT_MARKER[1] - 2 * ui.blink())

    def _draw_next(self, ui: Ui) -> None:
        assert self.view.result
        x = button_row(ui, ("ok", "ok", self._finish_deal), x=layout.BUTTONS.x, y=layout.BUTTONS.y)
        dealer = self.view.result.next_dealer
        note = about_seat(self.system, dealer, "deal-again" if dealer == self.view.dealer else "deal-next")
        room = Rect(x, layout.BUTTONS.y, layout.BUTTONS.right - x, layout.BUTTONS.h)
        ui.text(ui.t("year-is-over") if self.game.is_over else note, room, "right")

    def _add_close_ups(self, ui: Ui) -> None:
        board = self.stage.board
        lying = list(zip(board.dealer_cards, layout.DEALER_CARDS, strict=False))
        for place in range(COLUMNS):
            lying += [(card, card_spot(place, index)) for index, card in enumerate(board.column(place).cards)]
        for card, at in lying:
            if card is not None:
                ui.add(
                    Target(f"card-{card}", card_rect(at), None, partial(self._enlarge, card), mark="frame")
                )

    # Input

    def is_notice(self) -> bool:
        return self.view.result is not None

    def target_for(self, char: str) -> str | None:
        question = self._question
        if question == "stake":
            return None  # Its digits only set the stake, which OK then confirms.
        if question and COLUMN_DIGITS.get(char) in self._open_to_tap():
            return f"column-{COLUMN_DIGITS[char]}"
        # A dealer who may draw from either end draws from the top on D.
        name = "top" if (char, question) == ("d", "singly") else LETTERS.get(char)
        return name if name in self._answers() else None

    def on_char(self, char: str) -> None:
        if self._question == "stake" and char in map(str, range(HIGHEST_STAKE)):
            stake = HIGHEST_STAKE if char == "0" and self._state.wrote_one else int(char)
            if stake not in self._stakes():
                self.system.beep()
            self._set_stake(stake, wrote_one=char == "1")
        elif (name := self.target_for(char)) in self._answers():
            self._make(self._answers()[name])
        elif name:
            self._tap_column(COLUMN_DIGITS[char])

    def on_back(self) -> None:
        if self._state.hint:
            self._change(hint=None)
        elif self._question == "stake":
            self.focus = f"column-{self._state.picked}"
            self._pick(None)

    def on_miss(self) -> None:
        self._change(hint=None)

    def _answers(self) -> dict[str, str]:
        """The move of each button, by its target's name."""
        return {name: move for name, _, move in ANSWERS.get(self._question or "", ())}

    def _enlarge(self, card: int) -> None:
        self.system.open(CloseUp(self.system, card, card_note(self.system, card)))

    def _tap_column(self, place: int) -> None:
        if self.view.phase == "claim":
            self.focus = f"stake-{self._stake}"
            self._pick(place)
        else:
            self._make(OPEN[place])

    def _pick(self, place: int | None) -> None:
        self._change(picked=place, hint=None, wrote_one=False)
        self.game.saved.picked = place
        self.session.keep(self.game)

    def _set_stake(self, stake: int, wrote_one: bool = False) -> None:
        self._change(wrote_one=wrote_one)
        self.game.saved.stake, self.focus = stake, "ok"
        self.session.keep(self.game)

    # Turns

    def _make(self, move: str) -> None:
        self.play(move)
        self._go_on(self._proceed())

    def _finish_deal(self) -> None:
        if self.game.is_over:
            points = self.view.points_after
            self.session.sound("win" if points[NEAR] == max(points) else "lose")
            self._finish()
        else:
            self.next_deal()
            self._go_on(self._open_deal())

    def _go_on(self, task: Task) -> None:
        self._state, self.focus = TableState(), None
        self.start(task)

    def _open_deal(self, first: bool = False) -> Task:
        if first:
            yield from self.stage.find_dealer(self.view)
        yield from self.stage.lay_out(self.view)
        yield from self._proceed()

    def _proceed(self, announce: bool = True) -> Task:
        """Go on until the viewer has something to decide or to read."""
        yield from self.play_on()
        self._change(is_moving=False)
        if announce and self.view.result:
            self.sound_outcome()
