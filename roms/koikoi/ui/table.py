"""The table: the player's moves, and the turns of a game."""

from collections.abc import Collection
from functools import partial

from handheld.hardware.lcd import FINE_STEP
from handheld.system.tasks import Task
from handheld.ui.alert import notify
from handheld.ui.form import Action
from handheld.ui.surface import Target, Ui
from roms.hanafuda.deck import DECK, Kind, month
from roms.hanafuda.gallery import CloseUp
from roms.hanafuda.pictures import card_rect
from roms.koikoi.engine.round import KOIKOI, PLAY, STOP, TAKE
from roms.koikoi.session import Session, Sitting
from roms.koikoi.tally import COM, PLAYER
from roms.koikoi.ui import layout
from roms.koikoi.ui.guide import give_lessons
from roms.koikoi.ui.hint import Hint, ask_coach, target_of
from roms.koikoi.ui.lifted import draw_lifted
from roms.koikoi.ui.manual import card_note
from roms.koikoi.ui.painter import Painter, Pile
from roms.koikoi.ui.scene import OUTCOME_SOUNDS, Scene
from roms.koikoi.ui.status import draw_banner
from roms.koikoi.ui.yaku_window import YakuWindow

HAND_DIGITS = "1234567890"
RESULT_TITLES = {PLAYER: "you-win", COM: "com-wins", None: "drawn"}


class Table(Scene):
    def __init__(self, session: Session, sitting: Sitting, on_game_over: Action) -> None:
        super().__init__(session, sitting)
        self._saved, self._on_game_over = sitting.saved, on_game_over
        self._spread: Pile | None = None
        self._hint: Hint | None = None
        self._peeking = False  # at the field, with the go-out window out of the way
        self.start(self._proceed(announce=False))

    @property
    def name(self) -> str:  # type: ignore[override]
        if self.runner:
            return "table"
        if self.round.result:
            return "round-over"
        if self._saved.call_unread:
            return "com-call"
        return "go-out" if self.round.phase == "offer" else "table"

    def open_game(self) -> None:
        self.start(self._open_round(spin=True))

    def ask_for_hint(self) -> None:
        if self.runner:
            self.system.beep()
        elif self.name not in ("table", "go-out"):
            notify(self.system, "hint", "no-hint-now")
        else:
            self.on_miss()
            self.start(self._think_of_hint())

    # Drawing

    def draw(self, ui: Ui) -> None:
        painter = self.paint(ui)
        players_move = not self.runner and self.name == "table"
        lifted = self._lifted(ui) if players_move else None
        if lifted is not None:
            painter.draw_bars(self.round.matches(lifted))
        elif (players_move or self._peeking) and (not self._choices() or ui.blink()):
            painter.draw_bars(self._choices() or self._matched())
        result = self.round.result
        if result and not self.runner and not self.round.moves and result.winner != PLAYER:
            painter.draw_open_hand(self.round.deal.hands[COM])
        painter.draw_piles(self._spread)
        painter.draw_loose()
        if self._hint and not (self.runner or self._spread or lifted is not None):
            self._hint.draw(ui, painter, self._saved.picked)
        if not self.runner:
            self._add_cards(ui, painter, self._playable() if players_move else ())
            self._draw_window(ui)
            self._add_piles(ui, painter)
        if ui.lift and lifted is not None and lifted in painter.hand:
            draw_lifted(ui, painter, lifted, ui.lift.dragged_to, self.round.matches(lifted))

    def _lifted(self, ui: Ui) -> int | None:
        hand = self.round.hands[PLAYER]
        return next((card for card in hand if ui.lift and ui.lift.name == f"hand-{card}"), None)

    def _draw_window(self, ui: Ui) -> None:
        round, totals = self.round, self.game.standing.totals
        if round.result:
            title = RESULT_TITLES[round.result.winner]
            self.window.draw(ui, title, round, round.result, totals, [("ok", self._finish_round)])
        elif self._saved.call_unread:
            self.window.draw(
                ui, "com-calls", round, round.stopping_result(COM), totals, [("ok", self._read_call)]
            )
        elif self._peeking:
            draw_banner(ui, ui.t("peek-back"))
            ui.add(Target("back", layout.BANNER, self.on_miss, default=True))
        elif round.phase == "offer":
            answers = [(move, partial(self._play, move)) for move in (KOIKOI, STOP)]
            self.window.draw(ui, "your-yaku", round, round.stopping_result(PLAYER), totals, answers)
            self.window.offer_peek(ui, self._peek)

    def _add_cards(self, ui: Ui, painter: Painter, playable: Collection[int]) -> None:
        for area, cards in ("hand", painter.hand), ("field", painter.field):
            for card, rect in cards.items():
                tap = partial(self._tap_card, card) if card in playable else None
                hold = partial(self._close_up, card)
                target = Target(f"{area}-{card}", rect, tap, hold, clicks=False, mark="frame")
                if tap and area == "hand":
                    places = [onto for onto in self.round.matches(card) if onto in painter.field]
                    drops = tuple((painter.field[onto], partial(self._lay, card, onto)) for onto in places)
                    target = target._replace(lifts=True, drops=drops)
                ui.add(target)
        for card, at in self.stage.board.loose.items():
            ui.add(Target("drawn", card_rect(at), None, partial(self._close_up, card), mark="frame"))

    def _add_piles(self, ui: Ui, painter: Painter) -> None:
        for (seat, kind), rect in painter.piles.items():
            name = f"{('pile', 'com-pile')[seat]}-{Kind(kind).name.lower()}"
            top = self.stage.board.piles[seat][kind][-1]
            toggle = partial(self._toggle_spread, (seat, kind))
            ui.add(Target(name, rect, toggle, partial(self._close_up, top), mark="frame"))
        for card, rect in painter.spread_cards.items():
            close = partial(self._toggle_spread, self._spread)
            ui.add(Target(f"spread-{card}", rect, close, partial(self._close_up, card), focusable=False))

    # What can be played

    def _partners(self, card: int) -> list[int]:
        """The field cards that match a hand card, or the hand cards that match a field card."""
        hand = self.round.hands[PLAYER]
        if self.round.field >> card & 1:
            return [held for held in hand if month(held) == month(card)]
        return self.round.matches(card) if card in hand or card == self.round.card else []

    def _matched(self) -> set[int]:
        return {card for held in self.round.hands[PLAYER] for m in self._partners(held) for card in (held, m)}

    def _choices(self) -> list[int]:
        """The cards whose bars blink."""
        waiting = self._saved.picked if self.round.card is None else self.round.card
        return self._partners(waiting) if waiting is not None and waiting in DECK else []

    def _playable(self) -> Collection[int]:
        return self._choices() or {*self.round.hands[PLAYER], *self._matched()}

    # Input

    def is_notice(self) -> bool:
        return self.name in ("round-over", "com-call")

    def on_up_down(self, direction: int) -> bool:
        if self.name == "table" or self._peeking or not self.window.turn(direction):
            self.system.adjust_contrast(-direction * FINE_STEP)
        return True

    def on_char(self, char: str) -> None:
        hand = dict(zip(HAND_DIGITS, self.round.hands[PLAYER], strict=False))
        if self.name == "go-out" and char in ("k", "s"):
            self._play(KOIKOI if char == "k" else STOP)
        elif self.name == "table" and not self.runner and char in hand and self.round.card is None:
            if hand[char] not in self._playable():
                self._pick(None)
            self._tap_card(hand[char])

    def on_back(self) -> None:
        self.on_miss()

    def on_miss(self) -> None:
        if not self.runner:
            self._spread, self._hint, self._peeking = None, None, False
            self._pick(None)

    def _tap_card(self, card: int) -> None:
        in_hand, partners = card in self.round.hands[PLAYER], self._partners(card)
        if self.round.card is not None:
            self._play(TAKE[card])
        elif self._choices() and (picked := self._saved.picked) is not None:
            self._lay(*((card, picked) if in_hand else (picked, card)))
        elif in_hand and len(partners) != 2:
            self._play(PLAY[card])
        elif len(partners) == 1:
            self._lay(partners[0], card)
        else:
            self._pick(card)

    def _lay(self, card: int, onto: int) -> None:
        self._play(PLAY[card], *([TAKE[onto]] if len(self.round.matches(card)) == 2 else []))

    def _pick(self, card: int | None) -> None:
        if card != self._saved.picked:
            self.focus = None
        self._saved.picked = card
        self.sitting.save()
        if card is not None:
            self._spread = None
            self._teach()

    def _toggle_spread(self, pile: Pile | None) -> None:
        self._pick(None)
        self._spread = None if pile == self._spread else pile

    def _peek(self) -> None:
        self._peeking = True

    def _close_up(self, card: int) -> None:
        self.system.open(CloseUp(self.system, card, card_note(self.system, self.game.rules, card)))

    def _play(self, *moves: str) -> None:
        for move in moves:
            self.round.play(move)
        self._pick(None)
        self._go_on(self._proceed())

    def _read_call(self) -> None:
        self._saved.call_unread = False
        self.sitting.save()
        self._go_on(self._proceed())

    def _finish_round(self) -> None:
        # A round that a lucky hand won at once has taught nothing.
        if self.round.moves:
            self._saved.lessons = None
        if self.game.standing.over:
            self.session.sound(OUTCOME_SOUNDS[self.game.standing.winner])
            self._on_game_over()
        else:
            self.game.next_round()
            self.sitting.save()
            self._go_on(self._open_round(spin=False))

    # Turns

    def _go_on(self, task: Task) -> None:
        self._spread = self._hint = self.focus = None
        self.window, self._peeking = YakuWindow(), False
        self.start(task)

    def _open_round(self, spin: bool) -> Task:
        if spin:
            yield from self.stage.roulette(self.game.spins, self.round.deal.dealer)
        yield from self.stage.deal(self.round)
        yield from self._proceed()

    def _proceed(self, announce: bool = True) -> Task:
        """Go on until the player has something to decide or to read."""
        round = self.round
        yield from self.stage.catch_up(round)
        while not round.result and round.seat == COM:
            yield from self.com_move(self._saved.level)
            self._saved.call_unread, announce = round.moves[-1] == KOIKOI and not round.result, True
            self.sitting.save()
            yield from self.stage.catch_up(round)
        # Skipping silences the cards, but not the news that follows them.
        self.system.muted = False
        if announce and round.result:
            self.session.sound(OUTCOME_SOUNDS[round.result.winner])
        elif announce and (round.phase == "offer" or self._saved.call_unread):
            self.session.sound("koikoi" if self._saved.call_unread else "yaku")
        odds_wanted = self.session.settings.koikoi_odds and round.phase == "offer"
        if (
            (odds_wanted or self._saved.lessons is not None)
            and not round.result
            and not self._saved.call_unread
        ):
            yield from self._think_of_hint()
        self._teach()

    def _think_of_hint(self) -> Task:
        job = self.system.think(partial(ask_coach, self.game.view(PLAYER), self.sitting.thinking_seed()))
        yield job
        self._hint, self._saved.hinted = job.result(), True
        self.focus = target_of(self._hint.advice.move)
        self.sitting.save()

    def _teach(self) -> None:
        give_lessons(self.system, self.sitting, bool(self._matched()), bool(self._choices()))
