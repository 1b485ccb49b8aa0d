"""The moving picture of a year: the draw for dealer and each step of a deal, with what is said of it."""

from collections.abc import Callable
from functools import partial

from handheld.ui.tasks import Task
from roms.hanafuda.ui.motion import FRAME_TICKS, glide
from roms.hanafuda.ui.pictures import Point
from roms.kabu.engine import Step
from roms.kabu.engine.hands import Special, is_arashi, total, values
from roms.kabu.engine.rules import COLUMNS
from roms.kabu.engine.table_view import NEAR, TableView
from roms.kabu.session import Session
from roms.kabu.ui import layout
from roms.kabu.ui.board import Board, card_spot, mood_after
from roms.kabu.ui.words import SEAT_NAMES, about_seat

READING_TICKS = 12  # beyond the pace's pause, so that a line can be read at any speed


class Stage:
    def __init__(self, session: Session, view: TableView) -> None:
        self._session = session
        self.board = Board(view)
        self.message: Callable[[], str] = str  # worded when it is drawn

    def find_dealer(self, view: TableView) -> Task:
        board = self.board = Board(view, dealt=False)
        for draw in view.draws:
            board.draw = {}
            self._say("lowest-deals" if draw is view.draws[0] else "draw-again")
            for seat, card in draw.items():
                yield from self._fly(layout.DRAW_SPOTS[seat])
                board.draw[seat] = card
            yield from self._pause(3)

    def lay_out(self, view: TableView) -> Task:
        board = self.board = Board(view, dealt=False)
        self._tell(board.view.dealer, "deal")
        for place in range(COLUMNS):
            yield from self._fly(card_spot(place, 0))
            board.laid += 1
        yield from self._pause()

    def catch_up(self, view: TableView) -> Task:
        """Show the steps that the board lacks. Each takes as long whatever the hidden cards are."""
        board = self.board
        board.view = view
        for step in board.view.steps[len(board.steps) :]:
            if step.seat != NEAR and step.kind in ("claim", "draw", "stand"):
                board.moods[step.seat] = "thinking"
                self._say("ponders", name=self._session.system.text(SEAT_NAMES[step.seat]))
                yield from self._pause()
                board.moods[step.seat] = "calm"
            shows = {
                "cut": self._cut,
                "take": self._take,
                "claim": self._claim,
                "hole": self._hole,
                "draw": self._choose,
                "stand": self._choose,
                "turn": self._turn,
                "settle": self._settle,
            }
            yield from shows[step.kind](step)
        if not board.paid:
            board.pay()

    def _cut(self, step: Step) -> Task:
        self._tell(step.seat, "cut" if step.depth else "no-cut", count=step.depth)
        if step.depth:
            aside = (layout.STOCK[0] + layout.CUT_REACH, layout.STOCK[1])
            yield from self._fly(aside)
            yield from self._fly(layout.STOCK, aside)
        self.board.steps.append(step)
        yield from self._pause()

    def _take(self, step: Step) -> Task:
        board = self.board
        if board.view.rules.deals_from_bottom:
            self._tell(step.seat, "take-bottom" if step.from_bottom else "take-top")
        else:
            self._tell(step.seat, "take")
        yield from self._fly(layout.DEALER_CARDS[len(board.dealer_cards)])
        board.steps.append(step)
        if special := board.dealer_special:
            wins = special != "arashi" or board.view.rules.dealer_arashi_wins
            self._say(f"dealer-{'sweeps' if special != 'arashi' else 'triples' if wins else 'pays-triple'}")
            yield from self._shout(special, step.seat, wins)
        else:
            yield from self._pause(1 if len(board.dealer_cards) == 1 else 2)

    def _claim(self, step: Step) -> Task:
        self.board.steps.append(step)
        self._tell(step.seat, "stake", stake=self.board.column(step.column).stake)
        self._session.sound("stake")
        yield from self._pause()

    def _hole(self, step: Step) -> Task:
        self._tell(step.seat, "look")
        yield from self._fly(card_spot(step.column, 1))
        self.board.steps.append(step)

    def _choose(self, step: Step) -> Task:
        rules = self.board.view.rules
        so_far = total(values(self.board.column(step.column).cards))
        if step.seat == NEAR and so_far in (*rules.must_draw, *rules.must_stand):
            self._say(f"must-{step.kind}", total=so_far)
            yield from self._pause(2)
        else:
            self._say(f"{SEAT_NAMES[step.seat]}-says-{step.kind}")
        if step.kind == "draw":
            yield from self._fly(card_spot(step.column, 2))
        self.board.steps.append(step)
        yield from self._pause(1 if step.seat == NEAR else 2)

    def _turn(self, step: Step) -> Task:
        self.board.steps.append(step)
        self._tell(step.seat, "turn")
        self._session.sound("lay")
        yield from self._pause()

    def _settle(self, step: Step) -> Task:
        board = self.board
        board.steps.append(step)
        column = board.column(step.column)
        assert column.backer is not None and column.pays is not None
        won, hand = column.pays * column.stake, values(column.cards)
        board.moods[column.backer], board.moods[board.view.dealer] = mood_after(won), mood_after(-won)
        if is_arashi(hand):
            self._say("column-triples")
            yield from self._pause()
            yield from self._shout("arashi", column.backer, wins=True)
            return
        if not board.dealer_special:
            outcome = "column-wins" if column.pays > 0 else "dealer-wins" if column.pays else "level"
            self._say(outcome, column=total(hand), dealer=total(values(board.dealer_cards)))
        self._session.sound("take" if column.pays > 0 else "rake" if column.pays else "lay")
        yield from self._pause(1 if board.dealer_special else 2)

    def _shout(self, special: Special, seat: int, wins: bool) -> Task:
        board = self.board
        board.moods = ["glad" if (other == seat) == wins else "shocked" for other in range(len(board.moods))]
        board.shout = special
        self._session.sound("storm" if special == "arashi" else "yaku")
        yield from self._pause(4)
        board.shout = None

    def _fly(self, end: Point, start: Point = layout.STOCK) -> Task:
        for at in glide(start, end, self._session.pace.flight):
            self.board.in_the_air = at
            yield FRAME_TICKS
        self.board.in_the_air = None
        self._session.sound("deal")

    def _pause(self, beats: int = 1) -> Task:
        yield READING_TICKS + beats * self._session.pace.pause

    def _say(self, message: str, **fields: object) -> None:
        self.message = partial(self._session.system.text, message, **fields)

    def _tell(self, seat: int, event: str, **fields: object) -> None:
        self.message = partial(about_seat, self._session.system, seat, event, **fields)
