"""What every rig's trials are written with."""

import time
from collections.abc import Callable
from pathlib import Path

CLONE = Path(__file__).parents[2]


def check(fact: str, holds: object, detail: object = "") -> None:
    if not holds:
        raise AssertionError(f"not so: {fact}\n{detail}")
    print(f"   ok  {fact}", flush=True)


def soon(condition: Callable[[], object], seconds: float = 30) -> bool:
    end = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > end:
            return False
        time.sleep(0.1)
    return True
