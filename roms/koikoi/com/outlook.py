"""How a seat expects the round to end, wherever in its turn it stands."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from roms.koikoi.com.batch import BatchRules, Flags, Ints, Positions, Settled, best_of_each
from roms.koikoi.com.features import Features, features
from roms.koikoi.com.stakes import ending_of

CERTAIN = 1 << 16
# For each position, the chance of each of the endings, out of CERTAIN.
Net = Callable[[Features], Ints]


class Outlook(NamedTuple):
    features: Features
    chances: Ints
    value: Ints


class TurnEnd(NamedTuple):
    """The two ways to end turns. A way that is not open has the value CLOSED."""

    positions: Positions  # after going on
    going_on: Outlook
    points: Ints  # won by stopping
    stopping: Ints  # the value of that

    @property
    def value(self) -> Ints:
        return np.maximum(self.going_on.value, self.stopping)

    @property
    def goes_on(self) -> Flags:
        return self.going_on.value > self.stopping


CLOSED = -(1 << 40)


class Seat:
    """Values positions for one seat. A value is the stakes that it expects, times CERTAIN."""

    def __init__(self, net: Net, rules: BatchRules, stakes: Ints, dealing: bool) -> None:
        self.net, self.rules, self.stakes, self.dealing = net, rules, stakes, dealing
        oyaken = 0 if rules.condition.required else rules.rules.oyaken
        self.points_on_running_out = oyaken if dealing else -oyaken

    def outlook(self, positions: Positions, drawn: bool) -> Outlook:
        described = features(self.rules, positions, self.stakes, self.dealing, drawn)
        chances = self.net(described)
        if drawn and not self.dealing:
            run_out = positions.hand == 0
            chances[run_out] = 0
            chances[run_out, ending_of(np.array(self.points_on_running_out))] = CERTAIN
        return Outlook(described, chances, np.einsum("pe,pe->p", chances, self.stakes[positions.stakes]))

    def best_lays(self, positions: Positions) -> tuple[Settled, Ints, Ints]:
        """Every way to play a card, the index of each position's best, and its value."""
        laid = self.rules.lay(positions)
        values = self.outlook(laid.positions, drawn=False).value
        best = best_of_each(values, laid.source)
        return laid, best, values[best]

    def end_turn(self, positions: Positions) -> TurnEnd:
        """Weigh positions in which both of the turn's cards are settled."""
        gone_on = self.rules.go_on(positions)
        going_on, offered = self.outlook(gone_on, drawn=True), positions.offered > 0
        going_on.value[offered & (positions.hand == 0)] = CLOSED
        points = self.rules.points(positions.total, positions.calls, positions.their_calls)
        stopping = np.where(offered, self.stakes[positions.stakes, ending_of(points)] * CERTAIN, CLOSED)
        return TurnEnd(gone_on, going_on, points, stopping)
