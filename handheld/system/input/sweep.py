"""A finger among targets that are narrower than it is, such as a hand of cards."""

from handheld.hardware.digitizer import Point, apart
from handheld.ui.surface import Lift, Target

LIFT_TICKS = 10  # so that a quick tap raises nothing
STILL = 3  # pixels: a pen that strays no further is being held
# A tap that ends on a neighbour is a slip, unless it went this far or lasted this long.
SLIP_PIXELS, SLIP_TICKS = 6, 25
SETTLE_TICKS = 15  # on a target, which is then the one that a drag takes along
SIDEWAYS = 4  # pixels of level movement, which do the same


class Sweep:
    """One press, from a target that `lifts`. It slides along their row, or drags one out of the row."""

    def __init__(self, target: Target, at: Point, now: int) -> None:
        self.has_slid = False
        self._first = self._under = self._gripped = target
        self._start = self._at = self._level = self._resting = at
        self._began = self._arrived = now
        self._has_travelled = self._is_out = False

    def move(self, at: Point, targets: list[Target], now: int) -> bool:
        """Whether the pen has left the place where it was resting."""
        (x, y), row = at, [target for target in targets if target.lifts]
        self._at = at
        self._has_travelled |= apart(at, self._start) > SLIP_PIXELS
        if not self._is_out and now - self._arrived >= SETTLE_TICKS:
            self._gripped = self._under
        # The line between two cards belongs to whichever the pen was on.
        near = [target for target in row if target.rect.grown(1).contains(x, y)]
        under = next((target for target in near if target.rect.contains(x, y)), None)
        self._is_out = not near
        if under and under.name != self._under.name:
            self._under, self._arrived, self.has_slid = under, now, True
        # A drag that sets out at a slant crosses its neighbours, and must not swap its card for one of them.
        if near and y >= self._level[1] and abs(x - self._level[0]) >= SIDEWAYS:
            self._gripped, self._level = self._under, at
        elif y < self._level[1] or not near:
            self._level = at
        if has_left := apart(at, self._resting) > STILL:
            self._resting = at
        return has_left

    def lift(self, now: int) -> Lift | None:
        """What to show raised."""
        if self._is_out:
            is_dragged = self._gripped.drops and self._at[1] < self._gripped.rect.y
            return Lift(self._gripped.name, self._at) if is_dragged else None
        is_shown = self._has_travelled or now - self._began >= LIFT_TICKS
        return Lift(self._under.name, None) if is_shown else None

    def pressed(self) -> str | None:
        return None if self._is_out else self._under.name

    def is_meant(self, now: int, least_ticks: int) -> bool:
        """Whether lifting now works the pressed target. `least_ticks` rules out a reading's last jump."""
        if not self.has_slid:
            return self._has_travelled or self._first.rect.contains(*self._at)
        is_tap = not self._has_travelled and now - self._began < SLIP_TICKS
        if is_tap:
            return self._first.rect.contains(*self._at)
        return now - self._arrived >= least_ticks
