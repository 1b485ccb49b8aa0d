"""What feeds the device its events and shows its frames. Only here is pygame imported."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
