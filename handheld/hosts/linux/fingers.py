"""Following one finger through a touch screen's evdev events."""

from evdev import AbsInfo, ecodes

from handheld.hosts.touch.calibration import Spot

_SINGLE = (ecodes.ABS_X, ecodes.ABS_Y)
_MULTI = (ecodes.ABS_MT_POSITION_X, ecodes.ABS_MT_POSITION_Y)
# Some USB panels present themselves as a mouse with an absolute position.
_CONTACT_KEYS = {ecodes.BTN_TOUCH, ecodes.BTN_LEFT}
_LIFTED = -1  # in place of the followed slot, until the report ends


def is_touch_screen(keys: set[int], axes: dict[int, AbsInfo], properties: list[int]) -> bool:
    is_touchpad = ecodes.INPUT_PROP_POINTER in properties and ecodes.INPUT_PROP_DIRECT not in properties
    has_place = axes.keys() >= set(_MULTI) or (axes.keys() >= set(_SINGLE) and bool(keys & _CONTACT_KEYS))
    return has_place and not is_touchpad


class Finger:
    """The first finger down is the pen until it lifts. Others, such as a resting palm, do nothing."""

    def __init__(self, axes: dict[int, AbsInfo]) -> None:
        self._has_slots = ecodes.ABS_MT_SLOT in axes
        self._codes = _MULTI if self._has_slots or ecodes.ABS_X not in axes else _SINGLE
        self._axes = [axes[code] for code in self._codes]
        self._slot: int = axes[ecodes.ABS_MT_SLOT].value if self._has_slots else 0
        # The kernel leaves out a value that has not changed, even from one touch to the next.
        self._places: dict[int, list[int]] = {}
        self._landed: list[int] = []
        self._followed: int | None = None

    def on_event(self, kind: int, code: int, value: int) -> None:
        if kind == ecodes.EV_ABS and code in self._codes:
            self._place(self._slot)[self._codes.index(code)] = value
        elif self._has_slots:
            if (kind, code) == (ecodes.EV_ABS, ecodes.ABS_MT_SLOT):
                self._slot = value
            elif (kind, code) == (ecodes.EV_ABS, ecodes.ABS_MT_TRACKING_ID):
                self._contact(self._slot, value >= 0)
        elif kind == ecodes.EV_KEY and code in _CONTACT_KEYS:
            self._contact(0, bool(value))
        elif (kind, code) == (ecodes.EV_SYN, ecodes.SYN_MT_REPORT) and self._codes is _MULTI:
            # With no slots, a report lists every finger in turn.
            self._slot += 1

    def report(self) -> Spot | None:
        """At the end of a report: where the finger is, each axis from 0 to 1, or None if it is up."""
        if self._followed is None and self._landed:
            self._followed = self._landed[0]
        elif self._followed == _LIFTED:
            self._followed = None
        self._landed.clear()
        if not self._has_slots:
            self._slot = 0
        if self._followed is None:
            return None
        x, y = (
            (value - axis.min + 0.5) / (abs(axis.max - axis.min) + 1)
            for value, axis in zip(self._place(self._followed), self._axes, strict=True)
        )
        return x, y

    def forget(self) -> None:
        self._followed, self._landed = None, []

    def _contact(self, slot: int, touching: bool) -> None:
        if touching:
            self._landed.append(slot)
        elif slot == self._followed:
            self._followed = _LIFTED

    def _place(self, slot: int) -> list[int]:
        return self._places.setdefault(slot, [axis.value for axis in self._axes])
