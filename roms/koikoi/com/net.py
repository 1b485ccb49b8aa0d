"""The value net, run so that every machine gets the same answer to the last bit.

Its matrix products are of whole numbers whose sums stay below 2**24, so float32 holds them
exactly in any order of summing. All else is single additions and multiplications, which IEEE 754 fixes.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from roms.koikoi.com.batch import Ints, ints
from roms.koikoi.com.features import Features
from roms.koikoi.com.outlook import CERTAIN
from roms.koikoi.com.stakes import UNIT, Odds
from roms.koikoi.engine import RULE_SETS

Floats = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("weights.npz")
SIGNAL_LIMIT = (1 << 11) - 1  # a unit's weights sum to at most 2**13 on either side of 0
INPUT_ONE = 1 << 7
LOGIT_ONE = 1 << 7
_CHUNK = 256  # positions at a time, which bounds the memory


def _falling_powers() -> Ints:
    """exp(-n / LOGIT_ONE) until it is negligible, without the platform's exp()."""
    powers = [1 << 24]
    while powers[-1] > 1:
        powers.append(powers[-1] * (2 * LOGIT_ONE - 1) // (2 * LOGIT_ONE + 1))
    return ints(powers)


_EXP = _falling_powers()


class ValueNet:
    """From a position's features to the chance of each ending. tools/train_com.py makes its file."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            self.odds: dict[str, Odds] = {name: tuple(file[f"odds_{name}"].tolist()) for name in RULE_SETS}
            months, month_clues, clues, facts = (
                file[name] * file[f"{name}_scale"] for name in ("months", "month_tells", "tells", "facts")
            )
            self.layers: list[tuple[Floats, Floats, Floats]] = [
                (file[f"weights{layer}"].astype(np.float32), file[f"scale{layer}"], file[f"bias{layer}"])
                for layer in range(sum(name.startswith("bias") for name in file))
            ]
        by_clue = months[:, None] + month_clues[:, None] * clues
        table = np.concatenate((by_clue.reshape(-1, facts.shape[1]), facts))
        self._table: Floats = np.rint(table * INPUT_ONE).clip(-(SIGNAL_LIMIT // 2), SIGNAL_LIMIT // 2)

    def __call__(self, features: Features) -> Ints:
        parts = range(0, len(features.rows), _CHUNK)
        logits = np.concatenate([self._logits(features.pick(slice(at, at + _CHUNK))) for at in parts])
        powers = _EXP[np.minimum(logits.max(axis=1, keepdims=True) - logits, len(_EXP) - 1)]
        chances: Ints = (powers * CERTAIN + (total := powers.sum(axis=1, keepdims=True)) // 2) // total
        return chances

    def _logits(self, features: Features) -> Ints:
        looked_up = self._table.take(features.rows.astype(np.intp), axis=0).reshape(len(features.rows), -1)
        signal = np.concatenate((looked_up, features.stakes * INPUT_ONE // UNIT), axis=1, dtype=np.float32)
        for layer, (weights, scale, bias) in enumerate(self.layers):
            if layer:
                signal.clip(0, SIGNAL_LIMIT, out=signal)
            signal = signal @ weights
            signal *= scale
            signal += bias
            np.rint(signal, out=signal)
        return ints(signal)


@cache
def trained_net() -> ValueNet:
    return ValueNet(WEIGHTS)
