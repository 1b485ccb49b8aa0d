"""Reading picture sheets, the editable source of all art and Latin fonts.

";" starts a comment line. "@ name name ..." starts a block of pictures that stand side by side,
separated by spaces. The pixels ". : + #" are white, light, dark and black.
"""

from pathlib import Path

import numpy as np

from handheld.errors import UserError
from handheld.graphics.pixels import Pixels
from handheld.textfile import numbered_lines

SHADES = ".:+#"


def read_sheet(path: Path) -> dict[str, Pixels]:
    pictures: dict[str, list[list[int]]] = {}
    names: list[str] = []
    for number, line in numbered_lines(str(path)):
        if line.startswith(";"):
            continue
        if line.startswith("@"):
            names = line[1:].split()
            if any(name in pictures for name in names):
                raise UserError(f"{path}: line {number}: a name is used twice")
            pictures.update({name: [] for name in names})
            continue
        rows = line.split()
        if len(rows) != len(names) or set("".join(rows)) - set(SHADES):
            raise UserError(f"{path}: line {number}: expected {len(names)} rows of the pixels {SHADES}")
        for name, row in zip(names, rows, strict=True):
            if pictures[name] and len(row) != len(pictures[name][0]):
                raise UserError(f"{path}: line {number}: this row of {name} is not as wide as its first")
            pictures[name].append([SHADES.index(pixel) for pixel in row])
    return {name: np.array(rows, np.uint8) for name, rows in pictures.items()}
