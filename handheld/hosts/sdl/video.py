"""Starting SDL's video."""

import os
from pathlib import Path

import pygame

from handheld.errors import UserError
from handheld.hosts.sdl.quiet import no_stderr

KMSDRM = "KMSDRM"  # SDL's driver for a display with no desktop
KMSDRM_PACKAGES = "libgbm1 libegl1 libgles2 libgl1-mesa-dri libdrm2"
_BLIND_DRIVERS = ("offscreen", "dummy", "evdev")
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # real pixels, which Windows would otherwise stretch
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "0",  # the click that brings the window forward lays no card
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_VIDEO_WAYLAND_WMCLASS": "handheld",
}
# X11 needs no OpenGL, which is slow to load. On KMSDRM, desktop OpenGL can load and then show only black.
_RENDERERS = {"x11": "0", KMSDRM: "opengles2"}


def start_video() -> str:
    """Return its driver's name."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    # On a desktop, a finger is followed only as the mouse that SDL makes of it, so one tap is one action.
    os.environ["SDL_TOUCH_MOUSE_EVENTS"] = "1"
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "handheld"
    asked = os.environ.get("SDL_VIDEODRIVER")
    try:
        with no_stderr():
            pygame.display.init()
    except pygame.error as error:
        raise UserError(
            f"no display ({error}): {'unset SDL_VIDEODRIVER, or ' if asked else ''}{_advice()}"
        ) from None
    driver = pygame.display.get_driver()
    if driver in _BLIND_DRIVERS and driver != asked:
        raise UserError(f"no display was found: {_advice()}")
    if driver in _RENDERERS:
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", _RENDERERS[driver])
    return driver


def desktop_size() -> tuple[str, int, int]:
    """The driver's name, and the size of its first display. No window is opened."""
    try:
        driver = start_video()
        return driver, *pygame.display.get_desktop_sizes()[0]
    finally:
        pygame.display.quit()


def _advice() -> str:
    advice = "for a panel with no desktop, use --display fb:/dev/fb0"
    return f"{advice}, or for KMSDRM install {KMSDRM_PACKAGES}" if Path("/dev/dri").exists() else advice
