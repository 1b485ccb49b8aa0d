"""Finding ROMs and arenas through the entry points of installed packages."""

import logging
from functools import cache
from importlib.metadata import EntryPoint, distributions

log = logging.getLogger("handheld")


def plugins(group: str) -> dict[str, str]:
    """Each name in the group, with its "module" or "module:attribute". As with imports, the first wins."""
    found: dict[str, str] = {}
    for point in _entry_points():
        if point.group == group:
            found.setdefault(point.name, point.value.partition("[")[0].strip())
    return found


@cache
def _entry_points() -> list[EntryPoint]:
    points: list[EntryPoint] = []
    # A package at a time, so that one whose list can't be read hides no other's.
    for package in distributions():
        try:
            points += package.entry_points
        except (TypeError, ValueError):
            log.warning("the entry points of %s can't be read", package.name)
    return points
