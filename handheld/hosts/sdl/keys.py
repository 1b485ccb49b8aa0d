"""Reading SDL's key events whatever the keyboard's layout, with each platform's own modifiers."""

import sys

import pygame

from handheld.hosts.bindings import KEY_NAMES, PAD_ARROWS

_SDL_NAMES = {"enter": "RETURN", "pad-enter": "KP_ENTER", "esc": "ESCAPE"}
_NAMED = {name: _SDL_NAMES.get(name, name.replace("-", "").upper()) for name in KEY_NAMES if len(name) > 1}
_APPLICATION = 101  # the scan code of a PC keyboard's menu key, which pygame does not name
_BY_MEANING = {getattr(pygame, f"K_{sdl_name}"): name for name, sdl_name in _NAMED.items()}
_BY_PLACE = {getattr(pygame, f"KSCAN_{sdl_name}"): name for name, sdl_name in _NAMED.items()}
_BY_PLACE[_APPLICATION] = "menu"
_CHARS_BY_PLACE = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A))
_PAD_DIGITS = dict(enumerate("1234567890", pygame.KSCAN_KP_1))
# A Mac's own menu hides, minimises and closes with Cmd and these, and SDL reports the key as well.
_MACS_OWN = {"h", "m", "w", "`"}


def name_of(event: pygame.event.Event) -> str | None:
    """As the settings file names keys. A Latin letter is as the layout has it.

    Digits, the letters of other scripts, and keys that an input method hides go by their place.
    """
    if digit := _PAD_DIGITS.get(event.scancode):
        return digit if _pad_has_digits(event) else PAD_ARROWS.get(digit)
    if name := _BY_MEANING.get(event.key) or _BY_PLACE.get(event.scancode):
        return name
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key)
    char = _CHARS_BY_PLACE.get(event.scancode)
    is_punctuation = 0 < event.key < 128
    return None if char and char.isalpha() and is_punctuation else char


def is_command(event: pygame.event.Event) -> bool:
    """Ctrl, or on a Mac also Cmd."""
    return bool(event.mod & (pygame.KMOD_CTRL | (pygame.KMOD_GUI if sys.platform == "darwin" else 0)))


def is_the_desktops(event: pygame.event.Event) -> bool:
    """Such as Alt+Tab, or whatever is typed with AltGr or Option, which comes as text instead."""
    if sys.platform == "darwin" and event.mod & pygame.KMOD_GUI:
        # Ctrl+Cmd+F is the Mac's own full screen.
        return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT)) or name_of(event) in (
            *_MACS_OWN,
            "tab",
            None,
        )
    return bool(event.mod & (pygame.KMOD_ALT | pygame.KMOD_GUI))


def _pad_has_digits(event: pygame.event.Event) -> bool:
    """A Mac has no Num Lock. Elsewhere, Shift turns it off for a moment."""
    held = int(event.mod) & (pygame.KMOD_NUM | pygame.KMOD_SHIFT)
    return sys.platform == "darwin" or held == pygame.KMOD_NUM
