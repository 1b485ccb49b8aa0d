"""How rounds tend to end, before the cards are dealt. The net is asked, so this holds for any house."""

from functools import cached_property, lru_cache

import numpy as np

from roms.hanafuda.chance import Chance
from roms.hanafuda.deck import mask_of
from roms.koikoi.com.batch import BatchRules, Ints, Positions, dealt, ints
from roms.koikoi.com.endings import ENDINGS
from roms.koikoi.com.features import Describer
from roms.koikoi.com.outlook import Net, Seat
from roms.koikoi.com.stakes import stakes
from roms.koikoi.engine import Condition, Rules, deal_cards

SAMPLE_DEALS = 12  # on which it is seen how the stakes change the play


class Odds:
    """How often a dealer meets each of the endings."""

    def __init__(self, net: Net, rules: Rules) -> None:
        self.net, self._rules = net, rules
        self.usual = lru_cache(maxsize=64)(self._usual)

    def at_stakes(self, rows: Ints) -> Ints:
        """For each row of the dealer's stakes. Whoever is far behind gambles, and a leader does not."""
        laid, for_mon = self._sample
        each = laid.pick(np.tile(np.arange(SAMPLE_DEALS), len(rows)))
        chances = self._seat(rows).outlook(
            each._replace(stakes=np.arange(len(rows)).repeat(SAMPLE_DEALS)), False
        )
        change = chances.chances.reshape(len(rows), SAMPLE_DEALS, -1).sum(axis=1) - for_mon
        often: Ints = np.maximum(self.usual(Condition()) + change // SAMPLE_DEALS, 0)
        return often

    def _usual(self, condition: Condition) -> Ints:
        """At any score. Seat 0 of the condition is the dealer."""
        often: Ints = self.net(Describer(BatchRules(self._rules, condition, 0), dealing=True).undealt())[0]
        return often

    @cached_property
    def _sample(self) -> tuple[Positions, Ints]:
        """A few first moves, and their chances in sum when only mon count."""
        chance = Chance(0)
        deals = [deal_cards(self._rules, chance) for _ in range(SAMPLE_DEALS)]
        hands, fields = ints([(mask_of(deal.hands[0]), mask_of(deal.field)) for deal in deals]).T
        for_mon = stakes(np.zeros((2, 1, len(ENDINGS)), dtype=np.int64), self.usual(Condition()))
        laid, best, chances = self._seat(for_mon).best_lays(dealt(hands, fields))
        return laid.positions.pick(best), chances.sum(axis=0)

    def _seat(self, rows: Ints) -> Seat:
        return Seat(self.net, self._rules, Condition(), rows, dealing=True)
