"""Self-play for Com's value net: many rounds in step, and what the net should learn from them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from roms.hanafuda.chance import Chance
from roms.koikoi.com.batch import BatchRules, Ints, Positions, best_of_each
from roms.koikoi.com.clues import after_laying
from roms.koikoi.com.features import Features
from roms.koikoi.com.outlook import CERTAIN, Net, Outlook, Seat
from roms.koikoi.com.stakes import ENDINGS, POINT, UNIT, Odds, ending_of, stakes
from roms.koikoi.engine import (
    FORMATS,
    Condition,
    Format,
    Options,
    Result,
    Rules,
    Standing,
    deal_cards,
    rules_for,
)
from roms.koikoi.engine.deal import FIELD_SIZE, lucky_result
from roms.koikoi.engine.formats import NAMED_YAKU

Floats = NDArray[np.float32]

TRACE = 0.35  # how much of a lesson comes from what followed, and not from the next estimate
WHIM = 0.02  # the noise on values when a move is picked, in standard deviations of the stakes
CALL_WHIM = 0.08  # the same for the koi-koi question
WILD_MOVES = 0.015  # the share of cards that are laid at random
OTHER_OPTIONS = 0.4  # the share of rounds with options drawn at random
ONE_HOT = np.eye(len(ENDINGS), dtype=np.float32)


class Lessons(NamedTuple):
    rows: NDArray[np.int32]
    stakes_read: Floats
    stakes: Floats
    chances: Floats  # what the net should have answered


class Setting(NamedTuple):
    """Rounds that share their rules. Seat 0 deals."""

    rules: Rules
    condition: Condition
    decks: Ints  # a row a round: both hands, the field and the stock
    stakes: Ints  # the dealer's, a row a round


class _Choice(NamedTuple):
    rounds: Ints
    chosen: Features
    best_chances: Floats  # after the best move, which need not be the chosen one
    trace: Floats


class Casino:
    """Draws deals, options, conditions and scores as the games of one rule set bring them."""

    def __init__(
        self, rules: Rules, random: np.random.Generator, deals: int = 8000, scores: int = 3000
    ) -> None:
        self.rules, self.random, self._scores = rules, random, scores
        self.formats = [format for format in FORMATS.values() if format.rules == rules.name]
        chance = Chance(int(random.integers(1 << 32)))
        dealt = [deal for _ in range(deals) if not lucky_result(rules, deal := deal_cards(rules, chance))]
        self._decks = np.array([(*deal.hands[0], *deal.hands[1], *deal.field, *deal.stock) for deal in dealt])
        self._endings_met = 1000 / (3 + np.abs(ENDINGS)) ** 2  # a first guess, soon outweighed
        self.restake()

    @property
    def odds(self) -> Odds:
        """How recent rounds have ended for the dealer, in about 10,000."""
        return tuple((1 + self._endings_met * 10_000 // self._endings_met.sum()).astype(int).tolist())

    def restake(self) -> None:
        """Work the stakes out afresh from the odds."""
        self._stakes = {format: self._stakes_met(format, self.odds) for format in self.formats}

    def play(self, net: Net, size: int) -> list[Lessons]:
        setting = self.setting(size)
        rounds = Rounds(setting, (net, net), self.random)
        if (setting.rules, setting.condition) == (self.rules, Condition()):
            met = np.bincount(ending_of(rounds.points), minlength=len(ENDINGS))
            self._endings_met = 0.98 * self._endings_met + met
        return rounds.lessons()

    def setting(self, size: int) -> Setting:
        random = self.random
        format = self.formats[random.integers(len(self.formats))]
        options = Options(*(random.random(3) < (0.7, 0.5, 0.5)).tolist())
        total = int(random.integers(format.goal + 1))
        condition = Condition(
            (format.minimum(total), format.minimum(total + int(random.normal(0, 40)))),
            NAMED_YAKU[random.integers(len(NAMED_YAKU))] if format.names_yaku else None,
        )
        rules = rules_for(format.rules, options if random.random() < OTHER_OPTIONS else None)
        return Setting(rules, condition, self.decks(size), random.choice(self._stakes[format], size))

    def decks(self, size: int) -> Ints:
        # The engine deals slowly. Renaming the months and their cards makes a new deal of an old one.
        months = self.random.random((size, 12, 1)).argsort(axis=1)
        names = (4 * months + self.random.random((size, 12, 4)).argsort(axis=2)).reshape(size, 48)
        return np.take_along_axis(names, self.random.choice(self._decks, size), axis=1)

    def _stakes_met(self, format: Format, odds: Odds) -> Ints:
        met: list[Ints] = []
        while len(met) < self._scores // len(self.formats):
            standing, dealer = Standing(format, (format.start, format.start)), 0
            while not standing.over:
                point = int(POINT * 2 ** self.random.uniform(-1.5, 2.5))
                met.append(stakes(standing, dealer, dealer, odds, point))
                points = int(self.random.choice(ENDINGS, p=np.divide(odds, sum(odds))))
                dealer ^= points < 0
                standing = standing.after(Result(dealer if points else None, abs(points), {}))
        return np.array(met)


class Rounds:
    """Plays a setting's rounds to their ends. `points` is then what each dealer won."""

    def __init__(
        self, setting: Setting, nets: tuple[Net, Net], random: np.random.Generator, whim: float = 1
    ) -> None:
        self.random, self.whim = random, whim
        rules, condition, decks, dealers_stakes = setting
        self.seats = [
            Seat(nets[seat], BatchRules(rules, condition, seat), stakes, dealing=seat == 0)
            for seat, stakes in enumerate((dealers_stakes, -dealers_stakes[:, ::-1]))
        ]
        self.points = np.full(len(decks), self.seats[0].points_on_running_out)
        self._choices: tuple[list[_Choice], list[_Choice]] = ([], [])

        turns = 2 * rules.hand_size
        *dealt, stock = np.split(decks, (rules.hand_size, turns, turns + FIELD_SIZE), axis=1)
        hand, self._waiting_hand, field = ((1 << cards).sum(axis=1) for cards in dealt)
        self._clues_given = nothing = np.zeros_like(hand)
        positions = Positions(*[nothing] * 12)._replace(hand=hand, field=field, stakes=np.arange(len(decks)))
        for turn in range(turns):
            if len(positions.hand):
                positions = self._play_turn(turn % 2, positions, stock[positions.stakes, turn])

    def lessons(self) -> list[Lessons]:
        lessons = []
        for seat, choices, points in zip(self.seats, self._choices, (self.points, -self.points), strict=True):
            later, stakes = ONE_HOT[ending_of(points)], _in_units(seat.stakes)
            for rounds, chosen, best_chances, trace in reversed(choices):
                target, (rows, stakes_read) = later[rounds], chosen
                lessons.append(Lessons(rows.astype(np.int32), _in_units(stakes_read), stakes[rounds], target))
                later[rounds] = best_chances + trace[:, None] * (target - best_chances)
        return lessons

    def _play_turn(self, mover: int, positions: Positions, stock_cards: Ints) -> Positions:
        seat, rounds = self.seats[mover], positions.stakes
        laid = seat.rules.lay(positions)
        outlook = seat.outlook(laid.positions, drawn=False)
        wild = (self.random.random(len(rounds)) < WILD_MOVES * self.whim)[laid.source]
        chosen = best_of_each(outlook.value + self._noise(np.where(wild, 10, WHIM)), laid.source)
        best = best_of_each(outlook.value, laid.source)
        self._note(mover, rounds, outlook, chosen, _shares(outlook.chances[best]), outlook.value[best])
        clues = after_laying(self._clues_given, positions.field, laid.card[chosen])

        drawn = seat.rules.settle(laid.positions, chosen, stock_cards)
        end = seat.end_turn(drawn.positions)
        best = best_of_each(end.value, drawn.source)
        advantage = (end.stopping - end.going_on.value)[best]
        stops = advantage + self._noise(np.full(len(rounds), CALL_WHIM)) > 0
        self.points[rounds[stops]] = end.points[best[stops]] * (-1 if mover else 1)
        goes_on = best[~stops]
        best_chances = np.where(
            advantage[~stops, None] > 0,
            ONE_HOT[ending_of(end.points[goes_on])],
            _shares(end.going_on.chances[goes_on]),
        )
        self._note(mover, rounds[~stops], end.going_on, goes_on, best_chances, end.value[goes_on])
        return self._hand_over(end.positions.pick(goes_on), self._waiting_hand[~stops], clues[~stops])

    def _hand_over(self, ended: Positions, next_hand: Ints, clues: Ints) -> Positions:
        self._waiting_hand, self._clues_given = ended.hand, ended.clues
        return ended.turned(next_hand, clues)

    def _note(
        self, mover: int, rounds: Ints, outlook: Outlook, chosen: Ints, best_chances: Floats, best_value: Ints
    ) -> None:
        # What follows a move that was clearly not the best says nothing about the position before it.
        sound = best_value - outlook.value[chosen] < 2 * WHIM * UNIT * CERTAIN
        trace = (TRACE * sound).astype(np.float32)
        self._choices[mover].append(_Choice(rounds, outlook.features.pick(chosen), best_chances, trace))

    def _noise(self, spread: NDArray[np.float64]) -> Ints:
        return (self.random.normal(0, spread) * (self.whim * UNIT * CERTAIN)).astype(np.int64)


def _shares(chances: Ints) -> Floats:
    return chances.astype(np.float32) / np.float32(CERTAIN)


def _in_units(stakes: Ints) -> Floats:
    return stakes.astype(np.float32) / np.float32(UNIT)
