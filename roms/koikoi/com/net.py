"""The value net, run so that every machine gets the same answer to the last bit.

Its matrix products are of whole numbers whose sums stay below 2**24, so float32 holds them
exactly in any order of summing. All else is single steps of arithmetic, which IEEE 754 fixes.
"""

from collections.abc import Mapping
from copy import copy
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from roms.koikoi.com.batch import Ints, ints
from roms.koikoi.com.endings import CERTAIN, ENDINGS
from roms.koikoi.com.features import SLOT_BOUNDS, Features
from roms.koikoi.com.terms import ONE

Floats = NDArray[np.float32]
Arrays = Mapping[str, NDArray[Any]]

WEIGHTS = Path(__file__).with_name("weights.npz")
SIGNAL_LIMIT = (1 << 11) - 1  # a unit's weights sum to at most 2**13 on either side of 0
TABLE_FINENESS = 4  # the table's rows are summed in quarters of a signal
LOGIT_ONE = 1 << 7
_CHUNK = 128  # positions at a time, which bounds the memory
_TILT = (np.abs(ENDINGS).clip(max=32) * LOGIT_ONE // 60).astype(np.float32)


def _falling_powers() -> NDArray[np.float64]:
    """exp(-n / LOGIT_ONE) until it is negligible, without the platform's exp()."""
    powers = [1 << 24]
    while powers[-1] > 1:
        powers.append(powers[-1] * (2 * LOGIT_ONE - 1) // (2 * LOGIT_ONE + 1))
    return np.array(powers, dtype=np.float64)


_EXP = _falling_powers()


class ValueNet:
    """From a position's features to the chance of each ending. tools/train_com makes its arrays."""

    def __init__(self, arrays: Arrays) -> None:
        def layer(name: str) -> tuple[Floats, Floats]:
            return arrays[name].astype(np.float32), arrays[f"{name}_scale"]

        self._table = _first_layer_by_row(arrays)
        self._terms, self._stakes, self._bias = layer("terms"), layer("stakes"), arrays["bias0"]
        depth = sum(name.startswith("bias") for name in arrays)
        self.layers = [(*layer(f"weights{each}"), arrays[f"bias{each}"]) for each in range(1, depth)]

    def __call__(self, features: Features) -> Ints:
        size = features.rows.shape[1]
        weights, scale = self._terms
        bias = features.terms.astype(np.float32) @ weights * scale + self._bias
        below_best = np.empty((size, len(ENDINGS)), dtype=np.float32)
        for start in range(0, size, _CHUNK):
            part = slice(start, start + _CHUNK)
            logits = self._logits(features.pick(part), bias)
            np.subtract(logits.max(axis=1, keepdims=True), logits, out=below_best[part])
        powers = _EXP.take(below_best.astype(np.intp), mode="clip")
        powers *= CERTAIN / powers.sum(axis=1, keepdims=True)
        return ints(np.rint(powers, out=powers))

    def tilted(self) -> "ValueNet":
        """The same net, expecting more of the large wins and losses."""
        net, (*hidden, (weights, scale, bias)) = copy(self), self.layers
        net.layers = [*hidden, (weights, scale, bias + _TILT)]
        return net

    def _logits(self, features: Features, bias: Floats) -> Floats:
        weights, scale = self._stakes
        signal: Floats = features.stakes.T.astype(np.float32) @ weights
        signal *= scale
        signal += bias
        summed = self._table.take(features.rows.astype(np.intp, copy=False), axis=0).sum(
            axis=0, dtype=np.int16
        )
        signal += summed * np.float32(1 / TABLE_FINENESS)
        for weights, scale, bias in self.layers:
            signal = np.rint(signal.clip(0, SIGNAL_LIMIT, out=signal), out=signal) @ weights
            signal *= scale
            signal += bias
        return np.rint(signal, out=signal)


def _first_layer_by_row(arrays: Arrays) -> NDArray[np.int16]:
    """What each row adds to the first layer. Summing these takes a fraction of a matrix product's time."""
    months, month_tells, tells, facts = (
        arrays[name] * arrays[f"{name}_scale"] for name in ("months", "month_tells", "tells", "facts")
    )
    by_clue = months[:, None] + month_tells[:, None] * tells
    rows = np.concatenate((by_clue.reshape(-1, facts.shape[1]), facts))
    rows = np.rint(rows * ONE).clip(-SIGNAL_LIMIT, SIGNAL_LIMIT)
    weights, scale = arrays["slots"].astype(np.float32), arrays["slots_scale"] * TABLE_FINENESS
    table = np.empty((len(rows), weights.shape[2]), dtype=np.int16)
    for slot, (start, end) in enumerate(pairwise(SLOT_BOUNDS)):
        table[start:end] = np.rint(rows[start:end] @ weights[slot] * scale[slot])
    return table


@cache
def trained_net() -> ValueNet:
    with np.load(WEIGHTS) as file:
        return ValueNet(file)
