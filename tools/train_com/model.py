"""Com's value net as torch trains it. roms/koikoi/com/net.py runs the same net in integers."""

from typing import Any

import numpy as np
import torch
from torch.nn import functional

from roms.koikoi.com.batch import Ints
from roms.koikoi.com.clues import CLUE_KIND_COUNT
from roms.koikoi.com.features import FACT_ROWS, MONTH_ROWS, SLOTS, STAKES_READ, Features
from roms.koikoi.com.outlook import CERTAIN, Net
from roms.koikoi.com.stakes import ENDINGS, UNIT

Tensor = Any  # torch is not installed where the types are checked
Model = dict[str, Tensor]

TABLES = ("months", "month_tells", "tells", "facts")
ROW_WIDTH = 16
WIDTHS = (256, 256, 128)
_CHUNK = 1024  # positions at a time, which keeps the work in the cache


def new_model(widths: tuple[int, ...] = WIDTHS) -> Model:
    model = {
        "months": torch.randn(MONTH_ROWS, ROW_WIDTH) * 0.1,
        "month_tells": torch.randn(MONTH_ROWS, ROW_WIDTH) * 0.1,
        "tells": torch.randn(CLUE_KIND_COUNT, ROW_WIDTH) * 0.1,
        "facts": torch.randn(FACT_ROWS, ROW_WIDTH) * 0.1,
    }
    sizes = (SLOTS * ROW_WIDTH + STAKES_READ, *widths, len(ENDINGS))
    for layer in range(len(sizes) - 1):
        model[f"weights{layer}"] = torch.randn(sizes[layer + 1], sizes[layer]) * sizes[layer] ** -0.5
        model[f"bias{layer}"] = torch.zeros(sizes[layer + 1])
    return model


def layers(model: Model) -> list[tuple[Tensor, Tensor]]:
    depth = sum(name.startswith("bias") for name in model)
    return [(model[f"weights{layer}"], model[f"bias{layer}"]) for layer in range(depth)]


def table(model: Model) -> Tensor:
    months = model["months"][:, None] + model["month_tells"][:, None] * model["tells"]
    return torch.cat((months.flatten(0, 1), model["facts"]))


def logits(table: Tensor, layers: list[tuple[Tensor, Tensor]], rows: Tensor, stakes_read: Tensor) -> Tensor:
    looked_up = table.index_select(0, rows.flatten()).view(len(rows), -1)
    signal = torch.cat((looked_up.bfloat16(), stakes_read.bfloat16()), dim=1)
    for weights, bias in layers[:-1]:
        signal = functional.linear(signal, weights.bfloat16(), bias.bfloat16()).relu_()
    weights, bias = layers[-1]
    return functional.linear(signal, weights.bfloat16()).float() + bias


def frozen(model: Model) -> Net:
    """The model as it is now, for playing."""
    *hidden, last = layers({name: values.detach() for name, values in model.items()})
    fixed_layers = [*((weights.bfloat16(), bias.bfloat16()) for weights, bias in hidden), last]
    fixed_table = table(model).detach().bfloat16()

    def net(features: Features) -> Ints:
        size = len(features.rows)
        # torch builds a kernel for each size that it meets, so it is shown few sizes.
        rows = np.zeros((size + -size % 128, SLOTS), dtype=np.int32)
        stakes_read = np.zeros((len(rows), STAKES_READ), dtype=np.float32)
        rows[:size], stakes_read[:size] = features.rows, features.stakes / UNIT
        chances = np.empty((len(rows), len(ENDINGS)), dtype=np.int64)
        for start in range(0, size, _CHUNK):
            part = slice(start, start + _CHUNK)
            answer = logits(
                fixed_table, fixed_layers, torch.from_numpy(rows[part]), torch.from_numpy(stakes_read[part])
            )
            chances[part] = answer.softmax(dim=1).mul_(CERTAIN).add_(0.5).numpy()
        return chances[:size]

    return net
