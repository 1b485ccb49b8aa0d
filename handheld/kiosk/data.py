"""Reading and changing stored data from the command line, also that of a running kiosk."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from handheld.errors import UserError
from handheld.hosts.settings import load_settings, salvaged_settings
from handheld.system.storage.documents import Storage

KIOSK_CONFIG = Path("/etc/handheld.toml")


def add_folder_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help=f"settings that name the folder; default: {KIOSK_CONFIG}"
    )
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="default: as the settings say, else the user's own"
    )


def folder_from(args: Namespace) -> Path:
    config = args.config or (KIOSK_CONFIG if not args.data_dir and KIOSK_CONFIG.exists() else None)
    return load_settings(config, {"data_dir": str(args.data_dir)} if args.data_dir else {}).folder


@contextmanager
def reading(folder: Path) -> Iterator[Storage]:
    storage = Storage(folder, read_only=True)
    yield storage
    _refuse_troubles(storage, folder)


@contextmanager
def changing(folder: Path) -> Iterator[Storage]:
    """Only one copy can save, so root stops a kiosk that has the folder, and starts it again after."""
    if not folder.is_dir():
        raise UserError(f"nothing is saved in {folder}")
    with ExitStack() as stack:
        if sys.platform == "linux" and os.geteuid() == 0:
            _stand_in_for_owner(folder, stack)
        storage = stack.enter_context(closing(Storage(folder)))
        if storage.files.is_elsewhere:
            raise UserError(f"Handheld is running with {folder}: close it, or for a kiosk, put sudo first")
        _refuse_troubles(storage, folder)
        yield storage
        _refuse_troubles(storage, folder)


def _stand_in_for_owner(folder: Path, stack: ExitStack) -> None:
    from handheld.kiosk import service

    if service.is_running() and salvaged_settings(KIOSK_CONFIG, {}).folder.resolve() == folder.resolve():
        service.systemctl("stop")
        stack.callback(service.start)
    # Files that root made would be out of the kiosk's reach.
    owner = folder.stat()
    stack.callback(os.setegid, os.getegid())
    stack.callback(os.seteuid, 0)
    os.setegid(owner.st_gid)
    os.seteuid(owner.st_uid)


def _refuse_troubles(storage: Storage, folder: Path) -> None:
    for kind, document in storage.troubles:
        raise UserError(f"{folder / f'{document}.json' if document else folder} is {kind}")
