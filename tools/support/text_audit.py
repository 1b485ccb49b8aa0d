"""Finding text on the current screen that is cut off, overlaps or lacks a glyph."""

from itertools import combinations

from handheld.hardware.lcd import SCREEN
from handheld.resources.fonts import font
from handheld.system.device import Device
from tools.support.inside import surface_of


def text_faults(device: Device) -> list[str]:
    labels = [label for label in surface_of(device).labels if label.text and label.room]
    faults = []
    for text, face, ink, room in labels:
        if not font(face).has(text):
            faults.append(f"{text!r} has a character that the {face} font lacks")
        if room and (ink.w > room.w or ink.bottom > room.bottom):
            faults.append(f"{text!r} at {tuple(ink)} does not fit {tuple(room)}")
        if min(ink.x, ink.y) < 0 or ink.right > SCREEN.w or ink.bottom > SCREEN.h:
            faults.append(f"{text!r} at {tuple(ink)} leaves the screen")
    faults += [f"{a.text!r} overlaps {b.text!r}" for a, b in combinations(labels, 2) if a.ink.overlaps(b.ink)]
    return faults
