"""Finding ROMs and commands through the entry points of installed packages."""

import sys
from functools import cache
from pathlib import Path


def plugins(group: str) -> dict[str, str]:
    """Each name in the group, with its "module" or "module:attribute"."""
    return dict(_entry_points(tuple(sys.path)).get(group, {}))


@cache
def _entry_points(folders: tuple[str, ...]) -> dict[str, dict[str, str]]:
    """Read from the packages' own files: importlib.metadata would add a tenth to the start-up time."""
    groups: dict[str, dict[str, str]] = {}
    for folder in folders:
        for path in sorted(Path(folder).glob("*-info/entry_points.txt")):
            group: dict[str, str] = {}
            for line in map(str.strip, path.read_text("utf-8").splitlines()):
                name, equals, target = map(str.strip, line.partition("="))
                if line.startswith("["):
                    group = groups.setdefault(line.strip("[]"), {})
                elif equals and not line.startswith(("#", ";")):
                    # As with imports, the first folder wins. Any "[extras]" are left off.
                    group.setdefault(name, target.partition("[")[0].strip())
    return groups
