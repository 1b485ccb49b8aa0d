"""Finding ROMs and commands through the entry points of installed packages."""

from importlib.metadata import entry_points


def plugins(group: str) -> dict[str, str]:
    """Each name in the group, with its "module" or "module:attribute"."""
    return {point.name: point.value for point in entry_points(group=group)}
