"""A trial of 64-bit ARM's Python, numpy and SDL, under QEMU."""

import shutil
from pathlib import Path

from tools.rig.checks import CLONE, check, need, run
from tools.rig.desktop.display import opened_display
from tools.rig.desktop.player import Player

PACKAGES = "python3,libstdc++6,libx11-6,libxext6,libxi6,libxrandr2,libxcursor1,libxfixes3,libxss1"
PLATFORMS = ("manylinux2014_aarch64", "manylinux_2_28_aarch64")


def prepare(folder: Path) -> None:
    need("qemu-aarch64", "mmdebstrap", "Xvfb", "openbox", "xdotool")
    if not (folder / "root").exists():
        shutil.rmtree(draft := folder / "draft", ignore_errors=True)
        run(
            "mmdebstrap",
            "--variant=extract",
            "--architectures=arm64",
            f"--include={PACKAGES}",
            "bookworm",
            draft,
        )
        draft.rename(folder / "root")
    for name in "wheel", "packages":
        shutil.rmtree(folder / name, ignore_errors=True)
    run("pip", "wheel", "--no-deps", "-w", folder / "wheel", CLONE)
    for_arm = (*(f"--platform={name}" for name in PLATFORMS), "--python-version=3.11", "--only-binary=:all:")
    run("pip", "install", "--target", folder / "packages", *for_arm, *(folder / "wheel").iterdir())


def window(folder: Path) -> None:
    program = ("qemu-aarch64", "-L", folder / "root", folder / "root/usr/bin/python3.11", "-m", "handheld")
    with opened_display(folder) as display:
        player = Player(display, program, {"PYTHONPATH": str(folder / "packages")})
        player.open()
        player.tap("level", "level-master")
        player.play_round("arm")
        check("master made the same moves as on this machine", True)
        player.quit()


TRIALS = (window,)
