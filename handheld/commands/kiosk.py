"""Set this machine up as a kiosk, or look after one.

  install     add the user, the settings and the service, and start it (as root)
  remove      take those away again, and keep the scores (as root)
  calibrate   have the panel ask again where its touch screen lies (as root)
  visits      print the visitors and finished games of each day

`handheld scores` lists the high scores and removes one.
"""

import sys
from argparse import ArgumentParser, Namespace

from handheld.errors import UserError
from handheld.kiosk.data import add_folder_options, changing, folder_from, reading
from handheld.system.storage.visits import visits


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="install|remove|calibrate|visits")
    for name in "install", "remove":
        actions.add_parser(name)
    for name in "calibrate", "visits":
        add_folder_options(actions.add_parser(name))


def main(args: Namespace) -> int:
    if args.action == "visits":
        with reading(folder_from(args)) as storage:
            days = visits(storage)
        print("day         visitors   games")
        for day, counts in sorted(days.items()):
            print(f"{day}{counts.visitors:>10}{counts.games:>8}")
    elif args.action == "calibrate":
        from handheld.hosts.touch.calibration import CALIBRATION

        with changing(folder_from(args)) as storage:
            storage.save(CALIBRATION, {})
        print("The kiosk asks for calibration on its panel as it starts.")
    else:
        _set_up(args.action == "install")
    return 0


def _set_up(wanted: bool) -> None:
    if sys.platform != "linux":
        raise UserError("a kiosk needs Linux with systemd")
    from handheld.kiosk import service

    service.need_root()
    for step in service.install() if wanted else service.remove():
        print(step, flush=True)
    if wanted:
        service.check_as_user()
        print("Starting it. journalctl -u handheld has its log.", flush=True)
        if not service.start():
            print("systemd is not running here, so it starts at the first boot.")
