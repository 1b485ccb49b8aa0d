"""Runs inside the guest. It answers a JSON line on the serial port with another.

It runs commands, and makes input devices through the kernel's uinput.
"""

import json
import os
import subprocess
import time
import tty
from typing import Any

from evdev import AbsInfo, UInput

devices: dict[str, UInput] = {}


def run(command: str) -> tuple[int, str]:
    done = subprocess.run(
        command, shell=True, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    return done.returncode, done.stdout.decode(errors="replace")


def plug(name: str, keys: list[int], axes: list[list[int]], properties: list[int], bus: int) -> None:
    ranges = [(code, AbsInfo(0, 0, most, 0, 0, 0)) for code, most in axes]
    events: dict[int, Any] = {1: keys, 3: ranges} if axes else {1: keys}
    devices[name] = UInput(events, name, bustype=bus, input_props=properties)


def unplug(name: str) -> None:
    devices.pop(name).close()


def send(name: str, reports: list[list[list[int]]], pause: float) -> None:
    for report in reports:
        for event in report:
            devices[name].write(*event)
        devices[name].syn()
        time.sleep(pause)


def main() -> None:
    port = os.open("/dev/ttyS0", os.O_RDWR | os.O_NOCTTY)
    tty.setraw(port)
    with os.fdopen(port, "rb", closefd=False) as questions, os.fdopen(port, "wb") as answers:
        answer: object = "ready"
        while answers.write(json.dumps(answer).encode() + b"\n"):
            answers.flush()
            verb, *arguments = json.loads(questions.readline())
            answer = globals()[verb](*arguments)


if __name__ == "__main__":
    main()
