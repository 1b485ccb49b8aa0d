"""Random lines of a script."""

import random

from handheld.graffiti import strokes
from handheld.hardware.digitizer import SURFACE
from handheld.hardware.keys import Key
from handheld.hosts.headless import PRINTED, Headless

ALPHABET = [
    forms[0] for table in (strokes.LETTERS, strokes.DIGITS, strokes.GESTURES) for forms in table.values()
]
STEERING = (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.SELECT, Key.BACK)
# Aimed taps and settling are the commonest, or no game would ever be finished.
WEIGHTS = {
    **{"target": 400, "settle": 250, "wait": 60, "steer": 80, "tap": 50, "drag": 20, "lift": 20},
    **{"stroke": 20, "scribble": 5, "type": 20, "printed": 8, "key": 8, "press": 3, "release": 20, "dial": 1},
}


def random_command(host: Headless, chance: random.Random) -> str:
    """A line of a script."""

    def point() -> tuple[int, int]:
        return chance.randrange(SURFACE.w), chance.randrange(SURFACE.h)

    (kind,) = chance.choices(list(WEIGHTS), list(WEIGHTS.values()))
    # The menu can be opened from most screens, and would take up most of the time.
    targets = [
        t.name for t in host.device.report().targets if t.action and (t.focusable or chance.random() < 0.1)
    ]
    match kind:
        case "target" if targets:
            return f"tap {chance.choice(targets)}"
        case "wait":
            return f"wait {chance.choice((1, 3, 10, 40, 120, 1000))}"
        case "steer":
            return f"key {chance.choice(STEERING)}"
        case "tap" | "drag":
            return "{} {} {}".format("tap" if kind == "tap" else "pen", *point())
        case "stroke":
            left, form = chance.choice((40, 96)), chance.choice(ALPHABET)
            return "stroke " + " ".join(f"{left + round(28 * x)},{168 + round(34 * y)}" for x, y in form)
        case "scribble":
            return "stroke " + " ".join("{},{}".format(*point()) for _ in range(chance.randint(1, 12)))
        case "type":
            return f"type {chance.choice('0123456789ksdWx{%あé')}"
        case "printed":
            return f"tap {chance.choice(list(PRINTED))}"
        case "key" | "press":
            return f"{kind} {chance.choice(list(Key))}"
        case "release":
            return f"release {min(host.device.held, default=Key.UP)}"
        case "dial":
            return f"dial {chance.choice((-1, 1))}"
    return "lift" if kind == "lift" else "settle"
