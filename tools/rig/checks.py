"""What every rig's trials are written with."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryFile

CLONE = Path(__file__).parents[2]


def check(fact: str, holds: object, detail: object = "") -> None:
    if not holds:
        raise AssertionError(f"not so: {fact}\n{detail}")
    print(f"   ok  {fact}", flush=True)


def soon(condition: Callable[[], object], seconds: float = 30) -> bool:
    end = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > end:
            return False
        time.sleep(0.1)
    return True


def need(*programs: str) -> None:
    if missing := [name for name in programs if not shutil.which(name)]:
        sys.exit(f"This rig needs the programs {', '.join(missing)}.")


def run(*command: str | Path, env: Mapping[str, str] | None = None, cwd: Path | None = None) -> str:
    """Its output is copied aside: Python under Wine needs a pipe, which Wine's server then keeps open."""
    with TemporaryFile("w+", errors="replace") as output, Popen(["cat"], stdin=PIPE, stdout=output) as copier:
        pipe = copier.stdin
        status = subprocess.call(
            command, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe, env=env, cwd=cwd
        )
        time.sleep(0.2)
        copier.kill()
        output.seek(0)
        said = output.read()
    assert status == 0, f"{said[-20_000:]}\n{command[0]} ended with status {status}"
    return said


def copy_clone(target: Path) -> None:
    shutil.rmtree(target, ignore_errors=True)
    listing = subprocess.check_output(["git", "ls-files", "-zco", "--exclude-standard"], cwd=CLONE, text=True)
    for name in filter(None, listing.split("\0")):
        if os.path.lexists(CLONE / name):
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CLONE / name, target / name, follow_symlinks=False)
