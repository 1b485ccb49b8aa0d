"""What `handheld doctor` looks at. It draws nothing, grabs nothing and changes nothing."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

import pygame

from handheld.errors import UserError
from handheld.hosts.linux.panel import NO_EVDEV
from handheld.hosts.sdl.sound import Loudspeaker
from handheld.hosts.sdl.window import start_video
from handheld.hosts.settings import Settings
from handheld.hosts.skin.layout import fit
from handheld.hosts.touch.calibration import DOCUMENT
from handheld.system.catalogue import installed_roms, rom_class

Verdict = Literal["ok", "note", "FIX"]


class Finding(NamedTuple):
    verdict: Verdict  # "FIX" stops the device from running as it is set up
    text: str


Findings = Iterator[Finding]


def _displays(settings: Settings) -> Findings:
    if not settings.framebuffer:
        try:
            driver = start_video()
            width, height = pygame.display.get_desktop_sizes()[0]
            yield Finding("ok", f"window: SDL's {driver} driver, {width}x{height}")
        except UserError as error:
            yield Finding("FIX", str(error))
        finally:
            pygame.display.quit()
    if sys.platform == "linux":
        yield from _framebuffers(settings)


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
                geometry, is_device = framebuffer.geometry, framebuffer.is_device
        except (UserError, OSError) as error:
            yield Finding(trouble, f"{path}: {error.strerror}" if isinstance(error, OSError) else str(error))
            continue
        scale = fit((geometry.width, geometry.height), settings.skin or "panel", settings.fill).scale
        how = "in use" if path == chosen else f'use it with --display "fb:{driver}"'
        yield Finding("ok", f"{path}: {geometry}, scale {scale:g}; {how}")
        if is_device and path == chosen and os.geteuid() != 0:
            yield Finding("note", "to hide the console, start from a virtual console or as the service")


def _inputs(settings: Settings) -> Findings:
    needed: Verdict = "FIX" if settings.framebuffer else "note"
    if not settings.framebuffer:
        yield Finding("ok", "a window gets its mouse, keys and gamepads from SDL")
    if sys.platform != "linux":
        return
    if not find_spec("evdev"):
        yield Finding(needed, f"with --display fb:, {NO_EVDEV}")
        return
    from handheld.hosts.linux.inputs import candidates, is_wanted, open_reader

    usable = False
    for path in dict.fromkeys(candidates(()) + candidates(settings.input)):
        try:
            reader = open_reader(path)
        except OSError as error:
            advice = ": add this user to the group input" if isinstance(error, PermissionError) else ""
            yield Finding(needed, f"{path}: {error.strerror}{advice}")
            continue
        reader.close()
        used = bool(reader.roles) and is_wanted(path, reader.device.name, settings.input)
        usable |= used
        roles = ", ".join(reader.roles) or "of no use here"
        yield Finding(
            "ok" if used else "note", f"{path}: {reader.device.name} ({roles}){'' if used else '; not used'}"
        )
        if used and reader.finger and not (settings.folder / f"{DOCUMENT}.json").exists():
            yield Finding(
                "note", "not calibrated: if taps land in the wrong place, run once with --calibrate"
            )
    if not usable:
        yield Finding(
            needed, "no touch screen, keys or gamepad for --display fb:; plug one in, or check --input"
        )


def _sound(_: Settings) -> Findings:
    with closing(Loudspeaker()) as loudspeaker:
        if loudspeaker.open():
            yield Finding("ok", "an audio device is ready")
        else:
            yield Finding("note", "no audio device, so the games are silent; on Linux, check the group audio")


def _data(settings: Settings) -> Findings:
    folder = settings.folder.absolute()
    existing: Path = next(path for path in (folder, *folder.parents) if os.path.exists(path))  # noqa: PTH110
    if existing.is_dir() and os.access(existing, os.W_OK | os.X_OK):
        yield Finding("ok", f"{folder} is writable")
    else:
        yield Finding(
            "note", f"{folder} can't be written: nothing will be saved; choose another with --data-dir"
        )


def _roms(settings: Settings) -> Findings:
    for name in dict.fromkeys([*installed_roms(), *filter(None, [settings.rom])]):
        try:
            rom_class(name)
            yield Finding("ok", name)
        except UserError as error:
            yield Finding("FIX" if name == settings.rom else "note", str(error))


CHECKS: dict[str, Callable[[Settings], Findings]] = {
    "Displays": _displays,
    "Inputs": _inputs,
    "Sound": _sound,
    "Saved data": _data,
    "ROMs": _roms,
}
