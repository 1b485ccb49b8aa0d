"""What a form draws on: a canvas that also takes text and targets."""

from __future__ import annotations

from typing import Literal, NamedTuple

from handheld.graphics.canvas import Canvas
from handheld.graphics.font import LINE
from handheld.graphics.pixels import BLACK, LIGHT, WHITE, Pixels
from handheld.graphics.rect import Rect
from handheld.hardware.lcd import SCREEN
from handheld.resources.fonts import FontName, font
from handheld.ui.form import Action, Form
from handheld.ui.services import System

Align = Literal["left", "centre", "right"]
BLINK_TICKS = 25


class Target(NamedTuple):
    """Something to tap. With no `action`, it can only be held."""

    name: str
    rect: Rect
    action: Action | None
    hold: Action | None = None
    default: bool = False  # Select and Return work it before the focus has moved
    focusable: bool = True
    repeats: bool = False  # it acts at once, and again while it is held
    clicks: bool = True
    # "tint" suits a control; "frame" leaves a picture as it is; a row or a key is inverted.
    mark: Literal["tint", "frame", "invert"] = "tint"
    look: Rect | None = None  # where its marks go, if not on `rect`
    # A finger may slide among the targets that lift. The form shows the one in `ui.lift` raised.
    lifts: bool = False
    drops: tuple[tuple[Rect, Action], ...] = ()  # where one that lifts may be dragged, and what that does

    def drop_at(self, x: int, y: int) -> Action | None:
        return next((action for rect, action in self.drops if rect.contains(x, y)), None)


class Lift(NamedTuple):
    """The target that a finger is on, or has dragged out of its row."""

    name: str
    dragged_to: tuple[int, int] | None


class Label(NamedTuple):
    """Text that was drawn, kept so that scripts can read it and tests can find any that does not fit."""

    text: str
    font: FontName
    ink: Rect
    room: Rect | None  # None for text that is part of a picture, such as a number on a card


class Ui(Canvas):
    system: System

    def __init__(self) -> None:
        super().__init__(SCREEN.w, SCREEN.h)
        self.targets: list[Target] = []  # of the form in front
        self.labels: list[Label] = []  # of the form in front
        self.pressed: str | None = None
        self.lift: Lift | None = None
        self.blinks = False
        self.good_for: int | None = None  # ticks until the frame changes with time alone
        self._behind: list[tuple[Label, Pixels]] = []  # the other forms' labels, each with how it looked
        self._front: Form | None = None
        self._in_front = False
        self._now = 0

    def draw_forms(self, system: System, forms: list[Form], now: int) -> None:
        self.system, self.t, self._now = system, system.text, now
        self.pixels.fill(WHITE)
        self.targets, self.labels, self._behind = [], [], []
        self.blinks, self.good_for = False, None
        self._front = forms[-1] if forms else None
        first = max((place for place, form in enumerate(forms) if form.opaque), default=0)
        for form in forms[first:]:
            self._behind += [(label, Canvas.area(self, label.ink).copy()) for label in self.labels]
            self.targets, self.labels, self._in_front = [], [], form is self._front
            form.draw(self)
        if system.focus_shown and (focused := self.focus_target()):
            self._mark_focus(focused)
        if self.pressed and (pressed := self.target_named(self.pressed)) and pressed.action and not self.lift:
            self._mark_pressed(pressed)

    def visible_labels(self) -> list[Label]:
        """Those of the forms behind that nothing has covered, and then those of the form in front."""
        behind = [label for label, looked in self._behind if (Canvas.area(self, label.ink) == looked).all()]
        return [label for label in (*behind, *self.labels) if label.text]

    # Text and pictures

    def text(
        self, text: str, room: Rect, align: Align = "left", face: FontName = "regular", shade: int = BLACK
    ) -> Rect:
        """Draw one line, centred on the height of `room`, and return the space it took."""
        mask = font(face).render(text)
        # The last column of a glyph is blank.
        height, width = mask.shape[0], max(mask.shape[1] - 1, 0)
        spare = room.w - width
        x = room.x + (0 if align == "left" else spare if align == "right" else spare // 2)
        ink = Rect(x, room.y + (room.h - height) // 2, width, height)
        self.stamp(mask, ink.x, ink.y, shade)
        self.labels.append(Label(text, face, ink, room))
        return ink

    def paragraph(self, text: str, room: Rect, align: Align = "left", face: FontName = "regular") -> int:
        """Draw wrapped text from the top of `room`, and return the row below it."""
        y = room.y
        for line in font(face).wrap(text, room.w):
            self.text(line, Rect(room.x, y, room.w, LINE), align, face)
            self.labels[-1] = self.labels[-1]._replace(room=room)
            y += LINE
        return y

    def note_text(self, text: str, ink: Rect) -> None:
        """Say what has been drawn there by other means."""
        self.labels.append(Label(text, "regular", ink, None))

    def icon(self, name: str, x: int, y: int, shade: int | None = None) -> None:
        """A bitmap whose white is transparent, in its own greys or all in one."""
        bitmap = self.system.bitmap(name)
        if shade is None:
            self.overlay(bitmap, x, y)
        else:
            self.stamp(bitmap != WHITE, x, y, shade)

    def cover(self, rect: Rect) -> None:
        """Say that a window now hides this area, with the targets and text in it."""
        self.targets = [target for target in self.targets if not rect.contains(*target.rect.centre)]
        self.labels = [label for label in self.labels if not rect.overlaps(label.ink)]

    def redraw_in(self, ticks: int) -> None:
        """Say that what is being drawn will be out of date by then. It does not make the device busy."""
        self.good_for = max(min(ticks, self.good_for or ticks), 1)

    def blink(self) -> bool:
        """On and off by turns. Asking is what makes the screen redraw."""
        if not self._in_front:
            return True
        self.blinks = True
        self.redraw_in(BLINK_TICKS - self._now % BLINK_TICKS)
        return self._now // BLINK_TICKS % 2 == 0

    # Targets

    def add(self, target: Target) -> None:
        """Left and Right visit targets in the order in which they are added."""
        self.targets.append(target)

    def target_at(self, x: int, y: int) -> Target | None:
        return next((target for target in reversed(self.targets) if target.rect.contains(x, y)), None)

    def target_named(self, name: str | None) -> Target | None:
        return next((target for target in self.targets if target.name == name), None)

    def default_target(self) -> Target | None:
        return next((target for target in self.targets if target.default), None)

    def focus_ring(self) -> list[Target]:
        """What can only be held comes after what can be tapped."""
        return sorted((t for t in self.targets if t.focusable), key=lambda target: target.action is None)

    def focus_target(self) -> Target | None:
        first = next(iter(self.focus_ring()), None)
        return self.target_named(self._front.focus if self._front else None) or self.default_target() or first

    def _mark_focus(self, target: Target) -> None:
        rect = target.look or target.rect
        if target.mark == "invert":
            self.invert(rect)
        elif target.mark == "tint":
            self.tint(rect, LIGHT)
            self.outline(rect)
        else:
            self.outline(rect.grown(1))
            self.outline(rect)
            self.outline(rect.grown(-1))
            self.outline(rect.grown(-2), WHITE)

    def _mark_pressed(self, target: Target) -> None:
        rect = target.look or target.rect
        if target.mark != "invert":
            self.invert(rect.grown(-1))
        elif not self.system.focus_shown:
            self.invert(rect)
