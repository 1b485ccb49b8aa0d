"""Reading SDL's key events whatever the keyboard's layout."""

import sys

import pygame

from handheld.hardware.keys import Key
from handheld.hosts.keypad import KEYBOARD, PAD_ARROWS

FULL_SCREEN, SCREENSHOT = "full-screen", "screenshot"
_SDL_NAMES = {"ENTER": "RETURN", "KPENTER": "KP_ENTER", "ESC": "ESCAPE"}
_KEYS = {_SDL_NAMES.get(name, name): control for name, control in KEYBOARD.items()}
_KEYS |= {"F11": FULL_SCREEN, "F12": SCREENSHOT}
_APPLICATION = 101  # the scan code of a PC keyboard's menu key, which pygame does not name
_BY_MEANING = {getattr(pygame, f"K_{name}"): control for name, control in _KEYS.items()}
_BY_PLACE = {getattr(pygame, f"KSCAN_{name}"): control for name, control in _KEYS.items()} | {
    _APPLICATION: Key.MENU
}
_CHARS_BY_PLACE = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A))
_PAD_DIGITS = dict(enumerate("1234567890", pygame.KSCAN_KP_1))


def control_of(event: pygame.event.Event) -> str | None:
    """A key that the user has remapped keeps its meaning; one that an input method hides has its place."""
    if event.scancode in _PAD_DIGITS and not _pad_has_digits(event):
        return PAD_ARROWS.get(_PAD_DIGITS[event.scancode])
    return _BY_MEANING.get(event.key) or _BY_PLACE.get(event.scancode)


def char_of(event: pygame.event.Event) -> str | None:
    """A Latin letter as the layout has it. Digits, and the letters of other scripts, go by their place."""
    if event.scancode in _PAD_DIGITS:
        return _PAD_DIGITS[event.scancode] if _pad_has_digits(event) else None
    if event.key == pygame.K_SPACE or pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key)
    char = _CHARS_BY_PLACE.get(event.scancode)
    is_punctuation = 0 < event.key < 128
    return None if char and char.isalpha() and is_punctuation else char


def _pad_has_digits(event: pygame.event.Event) -> bool:
    """A Mac has no Num Lock. Elsewhere, Shift turns it off for a moment."""
    return (
        sys.platform == "darwin" or int(event.mod) & (pygame.KMOD_NUM | pygame.KMOD_SHIFT) == pygame.KMOD_NUM
    )
