"""The table: what the player is asked, and the turns of a year."""

from functools import partial

from handheld.graphics.pixels import LIGHT
from handheld.graphics.rect import Rect
from handheld.hardware.lcd import FINE_STEP
from handheld.system.tasks import Task
from handheld.ui.alert import notify
from handheld.ui.controls import button, button_row, push_buttons
from handheld.ui.form import Action
from handheld.ui.surface import Target, Ui
from roms.hanafuda.gallery import CloseUp
from roms.hanafuda.pictures import card_rect, draw_card
from roms.kabu.engine.deal import BOTTOM, CLAIM, CUT, DRAW, OPEN, STAND, TOP
from roms.kabu.engine.hands import total, values
from roms.kabu.engine.rules import COLUMNS, HIGHEST_STAKE
from roms.kabu.session import PLAYER, Session, Sitting
from roms.kabu.ui import layout
from roms.kabu.ui.board import card_spot
from roms.kabu.ui.hint import Hint, hint_for
from roms.kabu.ui.manual import card_note
from roms.kabu.ui.painter import draw_board, draw_stake
from roms.kabu.ui.scene import Scene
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


class Table(Scene):
    name = "table"

    def __init__(
        self, session: Session, sitting: Sitting, on_year_end: Action, opening: bool = False
    ) -> None:
        super().__init__(session, sitting)
        self._on_year_end = on_year_end
        self._hint: Hint | None = None
        self._wrote_one = False  # so that a 0 next makes 10
        if not self.deal.result:
            self.start(self._open_deal(first=True) if opening else self._proceed())

    def give_hint(self) -> None:
        if self.runner:
            self.system.beep()
        elif self.deal.result:
            notify(self.system, "hint", "no-hint-now")
        else:
            self._hint = hint_for(
                self.year.view(PLAYER), self.saved.picked if self._question == "stake" else None
            )

    # What is asked

    @property
    def _question(self) -> str | None:
        """None while the cards move, and when the deal is over."""
        phase = self.deal.phase
        if self.runner or phase == "over":
            return None
        if phase == "claim":
            return "stake" if self.saved.picked in self._open_to_tap() else "claim"
        if phase == "showdown":
            return "singly" if self.deal.rules.opens_singly else "together"
        return "end" if phase in ("first", "second") else phase

    def _open_to_tap(self) -> list[int]:
        legal = self.deal.legal_moves()
        return [place for place in range(COLUMNS) if CLAIM[place][0] in legal or OPEN[place] in legal]

    def _stakes(self) -> list[int]:
        legal = self.deal.legal_moves()
        return [stake for stake, move in enumerate(CLAIM[self._open_to_tap()[0]]) if move in legal]

    @property
    def _stake(self) -> int:
        return min(self.saved.stake, self._stakes()[-1])

    def _message(self) -> str:
        deal, t = self.deal, self.system.text
        if self.runner:
            return self.stage.message()
        if deal.result:
            return self.verdict()
        if self._hint:
            return t(self._hint.message)
        if self._question == "end":
            return t(f"ask-{deal.phase}")
        cards = deal.dealer_cards if deal.column is None else deal.columns[deal.column].cards
        so_far = total(values(cards))
        return t(f"ask-{self._question}", total=so_far, name=total_name(self.system, deal.rules, so_far))

    # Drawing

    def draw(self, ui: Ui) -> None:
        question = self._question
        if (place := self.saved.picked if question == "stake" else self.deal.column) is not None and question:
            ui.fill(layout.COLUMNS[place], LIGHT)
        draw_board(ui, self.stage.board, self._message())
        if self._hint:
            self._hint.draw(ui)
        else:
            ui.add(Target("seats", layout.SEATS_ROW, ui.open_menu, focusable=False))
        ui.add(Target("menu", layout.STATUS, ui.open_menu, focusable=False))
        if self.runner:
            return
        self._add_close_ups(ui)
        if question is None:
            self._draw_next(ui)
            return
        self._draw_columns_to_tap(ui)
        if question == "stake":
            self._draw_stakes(ui)
        answers = [(name, text, partial(self._play, move)) for name, text, move in ANSWERS.get(question, ())]
        button_row(ui, *answers, x=layout.BUTTONS.x, y=layout.BUTTONS.y)
        if question == "cut":
            self._draw_spread(ui)

    def _draw_columns_to_tap(self, ui: Ui) -> None:
        across, down = layout.CLAIM_MARKER if self.deal.phase == "claim" else layout.OPEN_MARKER
        for place in self._open_to_tap():
            rect = layout.COLUMNS[place]
            x, y = rect.x + across, rect.y + down
            if self._hint and self._hint.column == place != self.saved.picked:
                ui.icon("bulb", x, y)
            elif self._question != "stake":
                ui.icon("marker", x + 3 - 2 * ui.blink(), y)
            tap = partial(self._tap_column, place)
            ui.add(Target(f"column-{place}", rect, tap))

    def _draw_stakes(self, ui: Ui) -> None:
        assert self.saved.picked is not None
        draw_stake(ui, self.saved.picked, PLAYER, self._stake)
        stakes = {stake: str(stake) for stake in self._stakes()}
        push_buttons(ui, "stake", layout.STAKES, stakes, self._stake, self._set_stake)
        claim = partial(self._play, CLAIM[self.saved.picked][self._stake])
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
                ui.add(Target(f"cut-{depth}", rect, partial(self._play, CUT[depth]), mark="invert"))
        ui.icon("marker-up", layout.CUT_MARKER[0], layout.CUT_MARKER[1] - 2 * ui.blink())

    def _draw_next(self, ui: Ui) -> None:
        assert self.deal.result
        x = button_row(ui, ("ok", "ok", self._next_deal), x=layout.BUTTONS.x, y=layout.BUTTONS.y)
        dealer = self.deal.result.next_dealer
        note = about_seat(self.system, dealer, "deal-again" if dealer == self.deal.dealer else "deal-next")
        room = Rect(x, layout.BUTTONS.y, layout.BUTTONS.right - x, layout.BUTTONS.h)
        ui.text(ui.t("year-is-over") if self.year.over else note, room, "right")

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
        return self.deal.result is not None

    def on_up_down(self, direction: int) -> bool:
        self.system.adjust_contrast(-direction * FINE_STEP)
        return True

    def on_char(self, char: str) -> None:
        question = self._question
        if question == "stake" and char in map(str, range(HIGHEST_STAKE)):
            stake = HIGHEST_STAKE if char == "0" and self._wrote_one else int(char)
            if stake not in self._stakes():
                self.system.beep()
            self._set_stake(stake)
            self._wrote_one = char == "1"
        elif question and COLUMN_DIGITS.get(char) in self._open_to_tap():
            self._tap_column(COLUMN_DIGITS[char])
        for name, _, move in ANSWERS.get(question or "", ()):
            # A dealer who may draw from either end draws from the top on D.
            if name == LETTERS.get(char) or (char, name, question) == ("d", "top", "singly"):
                self._play(move)

    def on_back(self) -> None:
        if self._hint:
            self._hint = None
        elif self._question == "stake":
            self.focus = f"column-{self.saved.picked}"
            self._pick(None)

    def on_miss(self) -> None:
        self._hint = None

    def _enlarge(self, card: int) -> None:
        self.system.open(CloseUp(self.system, card, card_note(self.system, card)))

    def _tap_column(self, place: int) -> None:
        if self.deal.phase == "claim":
            self._hint, self.focus = None, f"stake-{self._stake}"
            self._pick(place)
        else:
            self._play(OPEN[place])

    def _pick(self, place: int | None) -> None:
        self.saved.picked, self._wrote_one = place, False
        self.session.save()

    def _set_stake(self, stake: int) -> None:
        self.saved.stake, self.focus, self._wrote_one = stake, "ok", False
        self.session.save()

    # Turns

    def _play(self, move: str) -> None:
        self.deal.play(move)
        self._hint = self.focus = None
        self._pick(None)
        self.start(self._proceed())

    def _next_deal(self) -> None:
        if self.year.over:
            winners = self.year.winners
            self.session.sound("win" if PLAYER in winners else "lose")
            self._on_year_end()
        else:
            self.year.next_deal()
            self.session.save()
            self.focus = None
            self.start(self._open_deal())

    def _open_deal(self, first: bool = False) -> Task:
        if first:
            yield from self.stage.find_dealer()
        yield from self.stage.lay_out()
        yield from self._proceed()

    def _proceed(self) -> Task:
        """Go on until the player has something to decide or to read."""
        yield from self.stage.catch_up()
        while not self.deal.result and self.deal.seat != PLAYER:
            self.com_move()
            self.session.save()
            yield from self.stage.catch_up()
        if self.deal.result:
            # Skipping silences the cards, but not the result.
            self.system.muted = False
            self.sound_verdict()
