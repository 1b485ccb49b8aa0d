"""Finding Linux input devices by what they can do, and keeping up as they come and go."""

import logging
import select
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from evdev import InputDevice

from handheld.hosts.linux.reader import Reader
from handheld.hosts.live import LiveHost
from handheld.hosts.touch.screens import TouchScreens

FOLDER = Path("/dev/input")
RESCAN_SECONDS = 0.5
_UDEV_SECONDS = 2
log = logging.getLogger("handheld")


def candidates(wanted: tuple[str, ...]) -> list[Path]:
    """Every event device, and any other path among the `wanted` paths and parts of names."""
    paths = [*(Path(word) for word in wanted if word.startswith("/")), *sorted(FOLDER.glob("event*"))]
    return list(dict.fromkeys(path.resolve() for path in paths if path.exists()))


def open_reader(path: Path) -> Reader:
    return Reader(InputDevice(str(path)))


def matches(word: str, path: Path, name: str) -> bool:
    return Path(word).resolve() == path or word.lower() in name.lower()


def is_wanted(path: Path, name: str, wanted: tuple[str, ...]) -> bool:
    return not wanted or any(matches(word, path, name) for word in wanted)


def missing(wanted: tuple[str, ...], used: Mapping[Path, str]) -> list[str]:
    """What to tell the operator, given the names of the devices in use."""
    if not wanted:
        return [] if used else ["there is no touch screen, keyboard, button or gamepad: plug one in"]
    lacking = [word for word in wanted if not any(matches(word, *device) for device in used.items())]
    return [f"no usable device matches the input {word!r}" for word in lacking]


class Inputs:
    def __init__(self, host: LiveHost, screens: TouchScreens) -> None:
        self._host, self._screens, self._wanted = host, screens, host.settings.input
        self._readers: dict[Path, Reader] = {}
        # A kiosk holds the keyboards that it does not use too, so that none can stop the machine.
        self._muted: set[Path] = set()
        self._passed_over: dict[Path, int] = {}  # with when each was made, or its permissions were set
        self._missing: list[str] = []
        self._scan()

    def wait(self, seconds: float) -> bool:
        """Whether there is something to read."""
        return bool(
            select.select([reader.device.fd for reader in self._readers.values()], [], [], seconds)[0]
        )

    def read(self, discard: bool = False) -> None:
        contacts = self._screens.contacts
        for path, reader in list(self._readers.items()):
            try:
                if discard or path in self._muted:
                    reader.start_afresh(contacts)
                else:
                    reader.read(self._host, contacts)
            except OSError:
                log.info("%s was unplugged", reader.device.name)
                self._readers.pop(path).close()
                self._muted.discard(path)
                self._host.keypad.release_all()
                contacts.start_afresh(reader, {})
        if time.monotonic() >= self._next_scan:
            self._scan()

    def close(self) -> None:
        while self._readers:
            self._readers.popitem()[1].close()

    def _scan(self) -> None:
        self._next_scan = time.monotonic() + RESCAN_SECONDS
        for path in self._newcomers():
            try:
                self._take_up(path, open_reader(path))
            except OSError as error:
                # udev gives a new device to the group input a moment after it appears.
                if time.time() > self._passed_over[path] / 1e9 + _UDEV_SECONDS:
                    log.warning("%s: %s; handheld doctor says more", path, error.strerror)
        used = {path: reader.device.name for path, reader in self._readers.items() if path not in self._muted}
        told, self._missing = self._missing, missing(self._wanted, used)
        for complaint in self._missing:
            if complaint not in told:
                log.warning("%s; handheld doctor lists the devices", complaint)

    def _take_up(self, path: Path, reader: Reader) -> None:
        name = reader.device.name
        used = reader.roles and is_wanted(path, name, self._wanted)
        if not (used or (self._host.settings.kiosk and reader.can_stop_machine)):
            reader.close()
            return
        try:
            # Keys must not also reach the console, SysRq or logind. Closing the device lets go of it.
            reader.device.grab()
        except OSError:
            log.warning("%s is held by another program", name)
        reader.start_afresh(self._screens.contacts)
        self._readers[path] = reader
        del self._passed_over[path]
        if not used:
            self._muted.add(path)
            return
        log.info("using %s (%s)", name, ", ".join(reader.roles))
        if reader.fingers:
            self._screens.on_plugged(name)

    def _newcomers(self) -> Iterator[Path]:
        for path in candidates(self._wanted):
            with suppress(OSError):
                made = path.stat().st_ctime_ns
                if path not in self._readers and self._passed_over.get(path) != made:
                    self._passed_over[path] = made
                    yield path
