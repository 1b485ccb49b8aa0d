"""A running guest: its commands, its emulated display and its emulated keyboard."""

import json
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tools.rig.checks import soon
from tools.rig.kiosk.image import IN_GUEST

BOOT_SECONDS = 300
# QEMU's names for the keys that aren't letters or digits.
_KEY_NAMES = {" ": "spc", "-": "minus", "/": "slash", ".": "dot", "\n": "ret"}


class Guest:
    def __init__(self, folder: Path, scratch: Path, display: str, kernel_options: str) -> None:
        self.folder, self.scratch = folder, scratch
        self.display, self.kernel_options = display, kernel_options
        self.more_options: list[str] = []
        subprocess.run(["cp", "--sparse=always", folder / "disk.img", scratch], check=True)

    def power_on(self) -> None:
        boot, scratch = self.folder / "root/boot", self.scratch
        options = f"""
            -accel tcg -cpu Nehalem -m 1024 -nic none -display none -vga none -device {self.display}
            -kernel {max(boot.glob("vmlinuz-*"))} -initrd {max(boot.glob("initrd.img-*"))}
            -drive file=disk.img,format=raw,if=virtio -device qemu-xhci -no-reboot
            -serial unix:serial,server=on,wait=off -qmp unix:qmp,server=on,wait=off
        """.split()
        kernel = f"root=/dev/vda ro console=tty1 mitigations=off {self.kernel_options}"
        for name in "serial", "qmp":
            (scratch / name).unlink(missing_ok=True)
        self._qemu = subprocess.Popen(
            ["qemu-system-x86_64", *options, *self.more_options, "-append", kernel], cwd=scratch
        )
        self._agent, self._monitor = self._connect("serial"), self._connect("qmp")
        self._monitor.readline()
        self.monitor("qmp_capabilities")
        while b"ready" not in (line := self._agent.readline()):
            assert line, "the guest did not boot"
        self.run("systemctl is-system-running --wait", check=False)

    def cut_power(self) -> None:
        self._qemu.kill()
        self._qemu.wait()

    def reboot(self) -> None:
        self.run("systemctl --no-block poweroff")
        self._qemu.wait(BOOT_SECONDS)
        self.power_on()

    def ask(self, *question: object) -> Any:
        self._agent.write(json.dumps(question).encode() + b"\n")
        self._agent.flush()
        return json.loads(self._agent.readline())

    def run(self, command: str, check: bool = True) -> str:
        """As root, in the clone."""
        status, output = self.ask("run", f"cd /{IN_GUEST}; {command}")
        assert not (check and status), f"{command}\n{output}"
        return str(output)

    def monitor(self, command: str, **arguments: object) -> None:
        self._monitor.write(json.dumps({"execute": command, "arguments": arguments}).encode() + b"\n")
        self._monitor.flush()
        while "return" not in (answer := json.loads(self._monitor.readline())):
            assert "error" not in answer, answer

    def screen(self, keep_as: str = "") -> NDArray[np.uint8]:
        """What the emulated display shows. Reading the framebuffer back would hide a picture never shown."""
        self.monitor("screendump", filename="screen.ppm")
        with Image.open(self.scratch / "screen.ppm") as picture:
            if keep_as:
                picture.save(self.folder / "shots" / f"{keep_as}.png")
            return np.asarray(picture)

    def press(self, *chords: str) -> None:
        """On the PS/2 keyboard. A chord is like "ctrl+alt+delete"."""
        for chord in chords:
            keys = [{"type": "qcode", "data": name} for name in chord.split("+")]
            self.monitor("send-key", keys=keys, **{"hold-time": 30})
            time.sleep(0.12)

    def type(self, text: str) -> None:
        self.press(*(_KEY_NAMES.get(char, char) for char in text))

    def console_text(self) -> str:
        return self.run("cat /dev/vcs1")

    def journal(self) -> str:
        return self.run("journalctl -b -u handheld -o cat")

    def service(self, name: str) -> str:
        return self.run(f"systemctl show --value -p {name} handheld").strip()

    def _connect(self, name: str) -> Any:
        assert soon((self.scratch / name).exists), "QEMU did not start"
        with socket.socket(socket.AF_UNIX) as link:
            link.connect(str(self.scratch / name))
            link.settimeout(BOOT_SECONDS)
            return link.makefile("rwb")


@contextmanager
def booted(folder: Path, display: str, kernel_options: str = "") -> Iterator[Guest]:
    """On a fresh copy of the disk."""
    with TemporaryDirectory() as scratch:
        guest = Guest(folder, Path(scratch), display, kernel_options)
        try:
            guest.power_on()
            yield guest
        except AssertionError:
            guest.screen("failure")
            print(guest.journal()[-1500:])
            raise
        finally:
            guest.cut_power()
