"""Rounding a trained model to the 8-bit weights that roms/koikoi/com/net.py reads."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from roms.koikoi.com.net import INPUT_ONE, LOGIT_ONE, SIGNAL_LIMIT
from roms.koikoi.com.stakes import Odds
from tools.train_com.model import TABLES, Model, layers, table
from tools.train_com.selfplay import Floats, Lessons

_EXACT = 1 << 24
_HEADROOM = 1.5  # for signals stronger than any in the sample


def export(model: Model, odds: Mapping[str, Odds], sample: Lessons, path: Path) -> None:
    """`sample` shows how strong each unit's signal gets, which sets its scale."""
    arrays: dict[str, Any] = {f"odds_{name}": np.array(each) for name, each in odds.items()}
    for name in TABLES:
        arrays[name], arrays[f"{name}_scale"] = _in_bytes(model[name].numpy(), axis=1)

    looked_up = table(model).numpy()[sample.rows].reshape(len(sample.rows), -1)
    signal = np.concatenate((looked_up, sample.stakes_read), axis=1, dtype=np.float32)
    one = np.float32(INPUT_ONE)
    stack = [(weights.numpy().T, bias.numpy()) for weights, bias in layers(model)]
    for layer, (weights, bias) in enumerate(stack):
        signal = np.maximum(signal @ weights + bias, 0)
        last = layer == len(stack) - 1
        next_one = np.float32(LOGIT_ONE if last else SIGNAL_LIMIT / (_HEADROOM * signal.max()))
        whole, scale = _in_bytes(weights, axis=0, most_sum=_EXACT // SIGNAL_LIMIT * 2)
        arrays[f"weights{layer}"] = whole
        arrays[f"scale{layer}"], arrays[f"bias{layer}"] = scale * next_one / one, bias * next_one
        one = next_one
    np.savez_compressed(path, **arrays)


def _in_bytes(values: Floats, axis: int, most_sum: int = _EXACT) -> tuple[NDArray[np.int8], Floats]:
    """Whole numbers and their scale. Along the axis, neither sign sums to more than half of `most_sum`."""
    one_sided = np.maximum(*(np.maximum(side, 0).sum(axis, keepdims=True) for side in (values, -values)))
    # Rounding can add a half for each value.
    room = (most_sum - values.shape[axis]) / 2
    scale = np.maximum(np.abs(values).max(axis, keepdims=True) / 127, one_sided / room).astype(np.float32)
    return np.rint(values / scale).astype(np.int8), scale
