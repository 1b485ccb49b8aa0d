import io
import json
from contextlib import redirect_stdout
from functools import cache

import pytest

from handheld.cli import main
from roms.kit.vectors.suites import Suite


@pytest.fixture(scope="package", autouse=True)
def cases_made_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Suite, "cases", cache(Suite.cases))
        yield


@pytest.fixture(scope="package")
def exported(tmp_path_factory, cases_made_once):
    """The kit's folder, and what `export` printed."""
    folder = tmp_path_factory.mktemp("export") / "kit"
    with redirect_stdout(io.StringIO()) as printed:
        assert main(["export", str(folder)]) == 0
    return folder, printed.getvalue()


@pytest.fixture(scope="package")
def kit(exported):
    return exported[0]


@pytest.fixture(scope="package")
def vectors(kit):
    return {
        path.stem: [json.loads(line) for line in path.read_text("utf-8").splitlines()]
        for path in kit.glob("vectors/*.jsonl")
    }
