"""The screenshot key's files, and the note that says where one went."""

from itertools import count
from pathlib import Path

import pygame
from platformdirs import user_pictures_path

from handheld.graphics.canvas import Canvas
from handheld.graphics.font import LINE
from handheld.graphics.pixels import Pixels
from handheld.graphics.rect import Rect
from handheld.hardware.lcd import SCREEN
from handheld.resources.fonts import font


def save_screenshot(surface: pygame.Surface) -> Path:
    """Under the first free name, in the user's pictures or else their home."""
    folder = user_pictures_path() if user_pictures_path().is_dir() else Path.home()
    paths = (folder / f"handheld-{number:03}.png" for number in count(1))
    while True:
        try:
            with (path := next(paths)).open("xb") as file:
                pygame.image.save(surface, file, path.name)
        except FileExistsError:
            continue
        return path


def with_note(frame: Pixels, text: str) -> Pixels:
    canvas = Canvas(SCREEN.w, SCREEN.h)
    canvas.blit(frame, 0, 0)
    lines = font("regular").wrap(text, SCREEN.w - 12)
    height = len(lines) * LINE + 8
    box = Rect(1, SCREEN.h - 1 - height, SCREEN.w - 2, height)
    canvas.box(box, corner=2, width=2)
    for place, line in enumerate(lines):
        canvas.stamp(font("regular").render(line), box.x + 5, box.y + 4 + place * LINE)
    return canvas.pixels
