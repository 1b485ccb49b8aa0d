"""The ROM of docs/writing-a-rom.md, installed as a package of its own."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "writing-a-rom.md"


def test_an_installed_rom_is_in_the_launcher_and_a_broken_one_does_no_harm(tmp_path):
    files = dict(re.findall(r"```\w+\n# (\S+)\n(.*?)```", PAGE.read_text(), re.DOTALL))
    (tmp_path / "tally.py").write_text(files["tally.py"])
    ((group, points),) = tomllib.loads(files["pyproject.toml"])["project"]["entry-points"].items()
    # What an installer leaves beside the module.
    metadata = tmp_path / "tally-1.0.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: tally\nVersion: 1.0\n")
    (metadata / "entry_points.txt").write_text(f"[{group}]\ntally = {points['tally']}\nbroken = gone:Gone\n")

    script = "key app4\nstate\ntap rom-tally\ntap add\nkey select\nstate\n"
    command = [sys.executable, "-m", "handheld", "script", "-", "--data-dir", tmp_path / "data"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    out = subprocess.run(
        command, input=script, env=environment, text=True, capture_output=True, check=True
    ).stdout
    launcher, counter = map(json.loads, out.splitlines())
    assert "rom-broken" not in launcher["targets"]
    assert (counter["rom"], counter["screen"]) == ("tally", "counter")
    assert json.loads((tmp_path / "data" / "player-1" / "tally-count.json").read_text())["data"] == 2
