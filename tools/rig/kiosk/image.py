"""The guest's disk: Debian, with this clone installed by the manual's own lines."""

import os
import re
import shutil
import sys
from pathlib import Path

from tools.rig.checks import CLONE, copy_clone, need, run

PACKAGES = "linux-image-amd64,systemd,systemd-sysv,udev,dbus,kmod,sudo,login,ca-certificates,kbd,e2fsprogs"
# What lets the chroot reach the same packages as this machine.
NETWORK_FILES = ("etc/resolv.conf", "etc/hosts", "etc/pip.conf", "etc/ssl/certs/ca-certificates.crt")
IN_GUEST = "srv/handheld"
AGENT_UNIT = f"""\
[Unit]
DefaultDependencies=no
After=systemd-udevd.service
[Service]
ExecStartPre=/sbin/modprobe uinput
ExecStart=/opt/handheld/bin/python -B /{IN_GUEST}/tools/rig/kiosk/agent.py
[Install]
WantedBy=sysinit.target
"""


def manual_lines(pattern: str) -> list[str]:
    """The lines of the manual's shell examples that match."""
    blocks = re.findall(r"```sh\n(.*?)```", (CLONE / "docs/kiosk.md").read_text("utf-8"), re.DOTALL)
    lines = [line.strip() for block in blocks for line in block.splitlines() if re.search(pattern, line)]
    assert lines, f"the manual has no line like {pattern}"
    return lines


def manual_line(pattern: str) -> str:
    (line,) = manual_lines(pattern)
    return line


def prepare(folder: Path) -> None:
    """Debian is built once. The clone is installed in it again at each run."""
    need("qemu-system-x86_64", "mmdebstrap", "mke2fs")
    if os.geteuid() != 0:
        sys.exit("This rig needs root.")
    root = folder / "root"
    if not root.exists():
        shutil.rmtree(draft := folder / "draft", ignore_errors=True)
        run("mmdebstrap", "--variant=apt", f"--include={PACKAGES}", "bookworm", draft)
        draft.rename(root)
    for name in NETWORK_FILES:
        if (Path("/") / name).exists():
            (root / name).unlink(missing_ok=True)
            shutil.copy(Path("/") / name, root / name)
    copy_clone(root / IN_GUEST)
    (root / "etc/apt/apt.conf.d/90yes").write_text('APT::Get::Assume-Yes "true";\n')
    (root / "etc/systemd/system/rig.service").write_text(AGENT_UNIT)
    (root / "etc/sudoers.d/rig").write_text("pi ALL=(ALL) NOPASSWD: ALL\nDefaults !fqdn\n")
    (root / "etc/hostname").write_text("localhost\n")
    (root / "etc/fstab").write_text("/dev/vda / ext4 defaults 0 1\n")
    lines = [
        "id pi || useradd --create-home --password '' pi",
        "test -e /opt/handheld || apt-get update",
        *manual_lines(r"apt install|-m venv|pip install"),
        "systemctl enable rig",
    ]
    script = f"cd /{IN_GUEST}\n" + "\n".join(lines)
    run("chroot", root, "env", "-i", "PATH=/usr/sbin:/usr/bin", "sh", "-ec", script)
    (folder / "disk.img").unlink(missing_ok=True)
    run("mke2fs", "-q", "-t", "ext4", "-d", root, folder / "disk.img", "3G")
