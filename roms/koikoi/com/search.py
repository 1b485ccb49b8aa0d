"""From a view to the value of each move: at a glance, or by looking a turn ahead for each seat."""

from functools import cached_property
from math import isqrt
from random import Random
from typing import NamedTuple

import numpy as np

from roms.hanafuda.deck import cards_in
from roms.koikoi.com.batch import Flags, Ints, Positions, Settled, best_of_each, ints
from roms.koikoi.com.clues import after_laying
from roms.koikoi.com.knowledge import clues_of, position_of, seat_of
from roms.koikoi.com.outlook import CERTAIN, CLOSED, Seat
from roms.koikoi.com.position import placings, standing_on_stopping, unseen
from roms.koikoi.com.stakes import UNIT
from roms.koikoi.com.worlds import Worlds, sample_worlds
from roms.koikoi.engine import View

# The work budget: at most this many passes, in each of which the net judges about this many positions.
PASSES = 6
POSITIONS_A_PASS = 1500
MOST_RIVALS = 4
MARGIN = 4 * UNIT * CERTAIN // 100  # a move that starts further than this behind the best is not looked into
TRUST = 100  # the net's own opinion counts as this many worlds


class _Turns(NamedTuple):
    """How this turn ends after each move (a row of `ends`) and each draw still to come (a column)."""

    ends: Ints  # indexes of the three that follow
    positions: Positions
    values: Ints
    goes_on: Flags
    clues: Ints  # what each move leaves the opponent knowing


class Search:
    """Values come in the order of `position.placings`, or for an offer in that of the legal moves."""

    def __init__(self, view: View) -> None:
        self.view, self.position = view, position_of(view)
        self.seat = seat_of(view, view.seat)
        self.unseen = ints(cards_in(unseen(view)))
        self.has_drawn = view.phase == "offer" or (view.phase == "take" and view.steps[-1].kind == "draw")

    def glance(self) -> Ints:
        """The net's opinion of each move as it stands."""
        if self.has_drawn:
            turns = self._turns()
            return turns.values[turns.ends[:, 0]]
        return self.seat.outlook(self._placings().positions, drawn=False).value

    def look_ahead(self, seed: int) -> Ints:
        """Average over every draw, then play the close moves on in sampled worlds until one stands out."""
        turns, random, view = self._turns(), Random(seed), self.view
        first: Ints = turns.values[turns.ends].sum(axis=1) // turns.ends.shape[1]
        # Moves of the very same value differ only in which of two plains they use.
        rivals = np.unique(-first, return_index=True)[1][:MOST_RIVALS]
        values, surprise, sampled = first.copy(), np.zeros_like(first), 0
        for _ in range(PASSES if view.opponent_hand_size else 0):
            margin = isqrt(MARGIN**2 * TRUST // (TRUST + sampled))
            rivals = rivals[values[rivals] >= values[rivals].max() - margin]
            if len(rivals) == 1:
                break
            size = POSITIONS_A_PASS // (len(rivals) * (len(view.hand) + view.opponent_hand_size + 1))
            worlds = sample_worlds(
                self.unseen, view.opponent_hand_size, int(self.position.clues[0]), size, random
            )
            surprise[rivals] += self._surprise(turns, rivals, worlds)
            sampled += size
            values[rivals] = first[rivals] + surprise[rivals] // (TRUST + sampled)
        # All the moves of a pass share its luck, so one that has dropped out cannot be compared again.
        final = np.full_like(values, CLOSED)
        final[rivals] = values[rivals]
        return final

    @cached_property
    def _opponent(self) -> Seat:
        return seat_of(self.view, 1 - self.view.seat)

    def _placings(self) -> Settled:
        if self.view.card is None:
            return self.seat.rules.lay(self.position)
        return self.seat.rules.settle(self.position, ints([0]), ints([self.view.card]))

    def _turns(self) -> _Turns:
        view, clues = self.view, clues_of(self.view, self.view.seat)
        if view.phase == "offer":
            end = self.seat.end_turn(self.position)
            values = np.concatenate((end.going_on.value, end.stopping))
            if (winner := standing_on_stopping(view).winner) is not None:
                values[1] = -CLOSED if winner == view.seat else CLOSED
            both = end.positions.pick(np.array([0, 0]))
            return _Turns(np.array([[0], [1]]), both, values, np.array([True, False]), clues.repeat(2))

        placed = self._placings()
        moves = np.arange(len(placed.card))
        if self.has_drawn:
            end, ends = self.seat.end_turn(placed.positions), moves
        else:
            cards = np.tile(self.unseen, len(moves))
            drawn = self.seat.rules.settle(placed.positions, moves.repeat(len(self.unseen)), cards)
            end = self.seat.end_turn(drawn.positions)
            ends = best_of_each(end.value, drawn.source * 64 + drawn.card)
        clues = clues.repeat(len(moves))
        if view.phase == "play":
            clues = after_laying(clues, self.position.field, placed.card)
        return _Turns(ends.reshape(len(moves), -1), end.positions, end.value, end.goes_on, clues)

    def _surprise(self, turns: _Turns, moves: Ints, worlds: Worlds) -> Ints:
        """For each move, how much better than the net thought it turns out, summed over the worlds."""
        ends = turns.ends[moves][:, worlds.my_draw % turns.ends.shape[1]]
        surprise = np.zeros_like(ends)
        move, world = np.nonzero(turns.goes_on[ends])
        if len(move):
            ended = turns.positions.pick(ends[move, world])
            theirs = ended.turned(worlds.their_hand[world], turns.clues[moves[move]])
            later = self._after_reply(ended, theirs, worlds.their_draw[world])
            surprise[move, world] = later - turns.values[ends[move, world]]
        summed: Ints = surprise.sum(axis=1)
        return summed

    def _after_reply(self, ended: Positions, theirs: Positions, draws: Ints) -> Ints:
        """The value of this seat's best next move, after an opponent who sees only its own cards."""
        opponent = self._opponent
        laid, best, _ = opponent.best_lays(theirs)
        clues = after_laying(ended.clues, theirs.field, laid.card[best])
        drawn = opponent.rules.settle(laid.positions, best, draws)
        end = opponent.end_turn(drawn.positions)
        best = best_of_each(end.value, drawn.source)
        values = -end.value[best]
        back = end.goes_on[best] & (ended.hand > 0)
        if back.any():
            mine = end.positions.pick(best[back]).turned(ended.hand[back], clues[back])
            *_, values[back] = self.seat.best_lays(mine)
        return values


def best_move(view: View, values: Ints) -> str:
    moves = view.legal if view.phase == "offer" else [placing.move for placing in placings(view)]
    return moves[int(values.argmax())]
