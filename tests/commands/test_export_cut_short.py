"""An export that runs out of room, or is killed, leaves a folder that the next one accepts."""

import signal
import subprocess
import sys

import pytest

from handheld.cli import main
from roms.kit import export

pytest.importorskip("resource")

FILES = {f"include/{number}.h": b"x" * 100 * number for number in range(20)}
# A limit on a file's size stands in for a full disk. Its signal, unless ignored, kills in mid-write.
CUT_SHORT = f"""
import resource, signal, sys
from handheld.cli import main
from roms.kit import export
export.kit_files = lambda: {FILES!r}
folder, room, handling = sys.argv[1:]
signal.signal(signal.SIGXFSZ, getattr(signal, handling))
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (int(room), int(room)))
sys.exit(main(["export", folder]))
"""


@pytest.mark.parametrize(
    ("earlier", "room", "killed"),
    [(False, 0, False), (False, 40, True), (True, 120, False), (True, 120, True), (False, 1000, False)],
)
def test_the_next_export_succeeds(tmp_path, monkeypatch, earlier, room, killed):
    monkeypatch.setattr(export, "kit_files", lambda: FILES)
    if earlier:
        main(["export", str(tmp_path)])
    command = [sys.executable, "-B", "-c", CUT_SHORT, tmp_path, str(room), "SIG_DFL" if killed else "SIG_IGN"]
    cut = subprocess.run(command, capture_output=True, text=True)
    assert main(["export", str(tmp_path)]) == 0
    assert {path.name for path in tmp_path.iterdir()} == {"MANIFEST", "include"}
    assert {name: (tmp_path / name).read_bytes() for name in FILES} == FILES
    complaint = f"handheld: {tmp_path}: File too large; the kit is unfinished\n"
    assert (cut.returncode, cut.stderr) == ((-signal.SIGXFSZ, "") if killed else (1, complaint))
