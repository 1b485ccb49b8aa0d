"""Explaining the first frame that differs: its step, its region, and three pictures."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import replace

from handheld.graphics.pixels import BLACK, LIGHT, Pixels, unpack
from handheld.graphics.png import encode_png
from handheld.graphics.rect import Rect
from handheld.hardware.lcd import SCREEN
from roms.kit.questions import TableQuestion

STEPS_SHOWN = 6


def report_on_frames(
    question: TableQuestion,
    expected: list[int],
    answer: dict[str, Any],
    ask: Callable[[TableQuestion], dict[str, Any]],
    folder: Path,
) -> Iterator[str]:
    got = answer.get("frames")
    if not isinstance(got, list):
        yield f"  - it has no list of frames: {str(answer)[:200]}"
        return
    step = next((at for at, right in enumerate(expected) if got[at : at + 1] != [right]), len(expected))
    if step in (len(got), len(expected)):
        yield f"  - it has {len(got)} frames; there should be {len(expected)}, one more than the inputs"
        return
    shorter = replace(question, input=question.input[:step], show=True)
    sitting, _ = shorter.played()
    when = f"after {question.input[step - 1]!r}" if step else "before any input"
    yield f"  - step {step}, {when}, differs on the screen {sitting.screen}"
    yield f"    It is {question.format} with seed {question.seed}, in {question.language}."
    if step > 1:
        yield f"    The last inputs: {'; '.join(shorter.input[-STEPS_SHOWN:])}"
    pictures = {"expected": sitting.frame}
    if (theirs := _unpacked(ask(shorter).get("frame"))) is None:
        yield '    Answer "show" with a "frame", and conform will say where it differs.'
    elif (differs := theirs != sitting.frame).any():
        rows, columns = np.flatnonzero(differs.any(axis=1)), np.flatnonzero(differs.any(axis=0))
        region = Rect(int(columns[0]), int(rows[0]), int(np.ptp(columns)) + 1, int(np.ptp(rows)) + 1)
        near = [name for name, rect in sitting.targets.items() if rect.overlaps(region)][:STEPS_SHOWN]
        at = f", at {', '.join(near)}" * bool(near)
        yield "    {:,} pixels differ, in x {}, y {}, w {}, h {}{}.".format(differs.sum(), *region, at)
        faint = np.minimum(sitting.frame, LIGHT)
        pictures |= {"got": theirs, "difference": np.where(differs, BLACK, faint).astype(np.uint8)}
    else:
        yield "    Its pixels are right, so its checksum is at fault."
    folder.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures.items():
        (folder / f"{name}.png").write_bytes(encode_png(picture))
    yield f"    See {', '.join(str(folder / f'{name}.png') for name in pictures)}"


def _unpacked(digits: object) -> Pixels | None:
    try:
        packed = bytes.fromhex(str(digits))
    except ValueError:
        return None
    return unpack(packed, SCREEN.w, SCREEN.h) if len(packed) == SCREEN.w * SCREEN.h // 4 else None
