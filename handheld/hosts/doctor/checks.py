"""What `handheld doctor` looks at. It draws nothing, grabs nothing and leaves nothing behind."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from importlib.util import find_spec
from typing import Literal, NamedTuple

from handheld.errors import UserError
from handheld.hosts.doctor.writing import why_unwritable
from handheld.hosts.linux.bare import NO_EVDEV
from handheld.hosts.sdl.sound import has_audio_device
from handheld.hosts.sdl.video import KMSDRM, desktop_size
from handheld.hosts.settings import Settings, own_settings_file
from handheld.hosts.skin.layout import fit
from handheld.hosts.touch.calibration import CALIBRATION
from handheld.system.catalogue import SUSPECTS, button_roms, installed_roms
from handheld.system.storage.documents import Storage
from handheld.system.try_out import try_out

Verdict = Literal["ok", "note", "FIX"]


class Finding(NamedTuple):
    verdict: Verdict  # "FIX" stops the device from running as it is set up
    text: str


Findings = Iterator[Finding]


def _displays(settings: Settings) -> Findings:
    if not settings.framebuffer:
        try:
            driver, width, height = desktop_size()
            yield Finding("ok", f"window: SDL's {driver} driver, {width}x{height}")
        except UserError as error:
            yield Finding("FIX", str(error))
    if sys.platform == "linux":
        yield from _framebuffers(settings)
    if settings.framebuffer:
        yield Finding("note", "only you can see the panel: check it with --test-picture")


def _framebuffers(settings: Settings) -> Findings:
    from handheld.hosts.linux.framebuffer import Framebuffer, find_framebuffer, framebuffers

    found, chosen = framebuffers(), None
    if settings.framebuffer:
        try:
            chosen = find_framebuffer(settings.framebuffer)
            found.setdefault(chosen, "")
        except UserError as error:
            yield Finding("FIX", str(error))
    if not found:
        yield Finding("note", "no framebuffer: an SPI panel needs its dtoverlay line in config.txt")
    for path, driver in found.items():
        trouble: Verdict = "FIX" if path == chosen else "note"
        try:
            with closing(Framebuffer(path, settings.fb_geometry if path == chosen else None)) as framebuffer:
                geometry = framebuffer.geometry
        except (UserError, OSError) as error:
            yield Finding(trouble, f"{path}: {error.strerror}" if isinstance(error, OSError) else str(error))
            continue
        scale = fit((geometry.width, geometry.height), settings.skin or "panel", settings.fill).scale
        how = "in use" if path == chosen else f'use it with --display "fb:{driver}"'
        yield Finding("ok", f"{path}: {geometry}, scale {scale:g}; {how}")


def _inputs(settings: Settings) -> Findings:
    is_bare = bool(settings.framebuffer)
    if not is_bare:
        with suppress(UserError):
            is_bare = desktop_size()[0] == KMSDRM
    if not is_bare:
        yield Finding("ok", "a window gets its mouse, keys and gamepads from SDL")
    if sys.platform != "linux":
        return
    if not find_spec("evdev"):
        yield Finding("FIX" if settings.framebuffer else "note", f"with no desktop, {NO_EVDEV}")
        return
    yield from _devices(settings, "FIX" if is_bare else "note")


def _devices(settings: Settings, needed: Verdict) -> Findings:
    from handheld.hosts.linux.inputs import candidates, is_wanted, missing, open_reader

    matrices = Storage(settings.folder, read_only=True).load(CALIBRATION) or {}
    used = {}
    for path in candidates(settings.input):
        try:
            reader = open_reader(path)
        except OSError as error:
            advice = ": add this user to the group input" if isinstance(error, PermissionError) else ""
            yield Finding(needed, f"{path}: {error.strerror}{advice}")
            continue
        reader.close()
        name, roles = reader.device.name, ", ".join(reader.roles) or "of no use here"
        if not (reader.roles and is_wanted(path, name, settings.input)):
            yield Finding("note", f"{path}: {name} ({roles}); not used")
            continue
        used[path] = name
        yield Finding("ok", f"{path}: {name} ({roles})")
        if reader.fingers and name not in matrices:
            advice = "the kiosk will ask on the panel" if settings.kiosk else "run once with --calibrate"
            yield Finding("note", f"{name} is not calibrated: {advice}")
    for complaint in missing(settings.input, used):
        yield Finding(needed, complaint)


def _sound(_: Settings) -> Findings:
    if has_audio_device():
        yield Finding("ok", "an audio device is ready")
    else:
        yield Finding("note", "no audio device, so the games are silent; on Linux, check the group audio")


def _data(settings: Settings) -> Findings:
    folder = settings.folder.absolute()
    faults = list(why_unwritable(folder))
    for fault in faults:
        yield Finding("FIX", f"{fault}; what is played will not be saved")
    if not faults:
        yield Finding("ok", f"{folder} is writable")
    if not settings.kiosk:
        yield Finding("ok", f"with no --config, settings are read from {own_settings_file()} if it is there")


def _roms(settings: Settings) -> Findings:
    suspects = Storage(settings.folder, read_only=True).load(SUSPECTS) or []
    for name in dict.fromkeys([*installed_roms(), *filter(None, [settings.rom])]):
        try:
            try_out(name, suspects)
            yield Finding("ok", name)
        except UserError as error:
            yield Finding("FIX" if name in (settings.rom, *button_roms()) else "note", str(error))


CHECKS: dict[str, Callable[[Settings], Findings]] = {
    "Displays": _displays,
    "Inputs": _inputs,
    "Sound": _sound,
    "Saved data": _data,
    "ROMs": _roms,
}
