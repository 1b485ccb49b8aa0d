"""Writing a kit into a folder, without harm to anything that is not part of an earlier kit."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from handheld.errors import UserError

MANIFEST = "MANIFEST"
DRAFT = ".handheld-manifest-draft"
MARK = "# The files of a Handheld porting kit. `handheld export` replaces these, and no others."
LARGEST_MANIFEST = 2**20


def earlier_files(folder: Path) -> set[str]:
    """What an earlier kit put there. A folder that holds anything else and no kit is refused."""
    if not folder.exists() or (folder.is_dir() and all(path.name == DRAFT for path in folder.iterdir())):
        return set()
    if (folder / MANIFEST).is_file():
        with (folder / MANIFEST).open(encoding="utf-8-sig", errors="replace") as file:
            if (lines := file.read(LARGEST_MANIFEST).splitlines())[:1] == [MARK]:
                return {line for line in lines[1:] if line and _lies_inside(folder, line)}
    raise UserError(f"{folder} is not an earlier kit or an empty folder, so it is left as it is")


def write_kit(folder: Path, files: dict[str, bytes], earlier: set[str]) -> None:
    for name in files:
        if not _lies_inside(folder, name) or (name not in earlier and (folder / name).exists()):
            raise UserError(f"{folder / name} is not from the earlier kit: move it, and export again")
    try:
        _replace_files(folder, files, earlier)
    except OSError as error:
        raise UserError(f"{error.filename or folder}: {error.strerror}; the kit is unfinished") from None


def _replace_files(folder: Path, files: dict[str, bytes], earlier: set[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # An export that is cut short must leave a folder that the next one accepts.
    _write_manifest(folder, {*files, *earlier})
    for name in earlier - files.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):
            (folder / name).parent.rmdir()
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    _write_manifest(folder, files)


def _lies_inside(folder: Path, name: str) -> bool:
    """Not through a link, which could lead to someone's own files."""
    # Path.resolve raises RuntimeError at a link that leads to itself.
    root = Path(os.path.realpath(folder))
    path = root / name
    return name.isprintable() and Path(os.path.realpath(path)) == path and root in path.parents


def _write_manifest(folder: Path, names: Iterable[str]) -> None:
    """Whole or not at all: with a part of it, the next export would take our files for someone else's."""
    draft = folder / DRAFT
    draft.unlink(missing_ok=True)
    draft.write_bytes("".join(f"{line}\n" for line in (MARK, *sorted(names))).encode())
    draft.replace(folder / MANIFEST)
