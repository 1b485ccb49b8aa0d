"""Which ROMs there are."""

from functools import cache
from pkgutil import resolve_name

from handheld.errors import UserError
from handheld.plugins import plugins
from handheld.system.rom import Rom

LAUNCHER, PREFERENCES = "launcher", "preferences"
# What the four application buttons open. The first is also where a new device starts.
BUTTON_ROMS = ("koikoi", "kabu", PREFERENCES, LAUNCHER)
_BUILT_IN = {
    PREFERENCES: "handheld.apps.preferences:PreferencesApp",
    LAUNCHER: "handheld.apps.launcher:Launcher",
}


@cache
def installed_roms() -> dict[str, str]:
    return plugins("handheld.roms") | _BUILT_IN


def rom_class(name: str) -> type[Rom]:
    if name not in installed_roms():
        raise UserError(f"no ROM is called {name!r}: choose from {', '.join(installed_roms())}")
    try:
        found: type[Rom] = resolve_name(installed_roms()[name])
    except Exception as error:
        raise UserError(f"the ROM {name!r} can't be loaded: {error!r}") from error
    return found


def working_roms() -> dict[str, type[Rom]]:
    """All that can be loaded, those of the buttons first. One broken package must not hide the rest."""
    roms = {}
    for name in dict.fromkeys((*BUTTON_ROMS, *sorted(installed_roms()))):
        try:
            roms[name] = rom_class(name)
        except UserError:
            continue
    return roms
