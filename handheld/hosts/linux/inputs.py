"""Finding Linux input devices by what they can do, and keeping up as they come and go."""

import logging
import select
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from evdev import InputDevice

from handheld.hosts.linux.reader import Listener, Reader

FOLDER = Path("/dev/input")
RESCAN_SECONDS = 1.0
log = logging.getLogger("handheld")


def candidates(wanted: tuple[str, ...]) -> list[Path]:
    """`wanted` holds paths and parts of names. With none of either, any device will do."""
    paths = [Path(word) for word in wanted if word.startswith("/")]
    if not wanted or len(paths) < len(wanted):
        paths += sorted(FOLDER.glob("event*"))
    return list(dict.fromkeys(path.resolve() for path in paths if path.exists()))


def open_reader(path: Path) -> Reader:
    return Reader(InputDevice(str(path)))


def is_wanted(path: Path, name: str, wanted: tuple[str, ...]) -> bool:
    return not wanted or any(Path(word).resolve() == path or word.lower() in name.lower() for word in wanted)


class Inputs:
    def __init__(self, wanted: tuple[str, ...], listener: Listener) -> None:
        self._wanted, self._listener = wanted, listener
        self.readers: dict[Path, Reader] = {}
        self._passed_over: dict[Path, int] = {}  # with when each was made, or its permissions were set
        self._scan()

    def wait(self, seconds: float) -> None:
        select.select([reader.device.fd for reader in self.readers.values()], [], [], seconds)

    def read(self) -> None:
        for path, reader in list(self.readers.items()):
            try:
                events = list(reader.device.read())
            except BlockingIOError:
                continue
            except OSError:
                log.info("%s was unplugged", reader.device.name)
                self.readers.pop(path).close()
                self._listener.let_go()
                continue
            for event in events:
                reader.on_event(event.type, event.code, event.value, self._listener)
        if time.monotonic() >= self._next_scan:
            self._scan()

    def close(self) -> None:
        while self.readers:
            self.readers.popitem()[1].close()

    def _scan(self) -> None:
        self._next_scan = time.monotonic() + RESCAN_SECONDS
        for path in self._newcomers():
            try:
                reader = open_reader(path)
            except OSError as error:
                log.warning("%s: %s; handheld doctor says more", path, error.strerror)
                continue
            if not (reader.roles and is_wanted(path, reader.device.name, self._wanted)):
                reader.close()
                continue
            # Keys must not also reach the console behind the picture. Closing the device lets go of it.
            with suppress(OSError):
                reader.device.grab()
            self.readers[path] = reader
            del self._passed_over[path]
            log.info("using %s (%s)", reader.device.name, ", ".join(reader.roles))

    def _newcomers(self) -> Iterator[Path]:
        for path in candidates(self._wanted):
            with suppress(OSError):
                if path not in self.readers and self._passed_over.get(path) != (
                    made := path.stat().st_ctime_ns
                ):
                    self._passed_over[path] = made
                    yield path
