"""A form is one screen, or one window over a screen."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

from handheld.hardware.keys import STEPS, Key
from handheld.ui.tasks import Runner, Task

if TYPE_CHECKING:
    from handheld.ui.field import TextField
    from handheld.ui.services import System
    from handheld.ui.surface import Ui

Action = Callable[[], object]


class Form(ABC):
    """It is drawn whole whenever anything may have changed, and names its targets as it draws them."""

    name = "form"  # the `screen` of a script's `state`
    opaque = True  # otherwise the form behind it shows
    is_demo = False  # any input closes it
    runner: Runner | None = None
    focus: str | None = None  # the target that the keys work
    field: TextField | None = None  # where written characters go

    def __init__(self, system: System) -> None:
        self.system = system

    @abstractmethod
    def draw(self, ui: Ui) -> None: ...

    def start(self, task: Task) -> None:
        """Run a task, in place of any other. It runs only while this form is in front."""
        self.runner = Runner(task)

    def close(self) -> None:
        self.system.close(self)

    def is_notice(self) -> bool:
        """Whether its `ok` decides nothing, so that a tap in the writing area may stand in for it."""
        return False

    def on_key(self, key: Key) -> bool:
        """Up, Down, Left or Right. Unless this returns True, the key moves the focus mark."""
        return key in (Key.UP, Key.DOWN) and self.on_up_down(STEPS[key])

    def on_up_down(self, direction: int) -> bool:
        """The two hard buttons: -1 for Up, 1 for Down. Returns whether the form has a use for them."""
        return False

    def on_back(self) -> None:
        self.close()

    def on_char(self, char: str) -> None:  # noqa: B027
        """A written or typed character, in lower case."""

    def target_for(self, char: str) -> str | None:
        """The target whose move a character makes. A doubtful stroke only puts the focus mark on it."""
        return None

    def on_miss(self) -> None:  # noqa: B027
        """A tap on no target."""
