"""The window, gamepads and sound, through SDL. Only here is pygame imported."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
