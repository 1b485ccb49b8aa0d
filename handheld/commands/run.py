"""Open the device where it was left."""

import gc
import logging
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path
from typing import get_args

from handheld.commands.options import add_device_options
from handheld.errors import UserError
from handheld.hardware.speaker import Volume
from handheld.hosts.settings import Rotation, Settings, load_settings
from handheld.hosts.skin.layout import Skin
from handheld.system.preferences import Look

_UNUSED_PYGAME = {
    f"pygame.{name}"
    for name in ("font", "sysfont", "freetype", "typing", "pkgdata", "scrap", "system", "_debug")
}
KEYS = """\
keys:
  Left, Right   move the mark           F1, F2   Koi-Koi, Oicho-Kabu
  Up, Down      the Up and Down buttons F3, F4   Preferences, Applications
  Enter, Esc    select, back            F5       power; hold for the backlight
  Tab           menu                    F6, F7   hint, score sheet
  Space         skip, move on           F11      full screen
  A-Z, 0-9      as Graffiti             F12      screenshot
  Ctrl+letter   menu shortcut           Ctrl+Q   close
  Page Up, Page Down, mouse wheel: contrast"""


def configure(parser: ArgumentParser) -> None:
    parser.epilog = KEYS
    parser.add_argument("rom", nargs="?", metavar="ROM", help="koikoi, kabu, launcher or preferences")
    add_settings_options(parser)
    parser.add_argument(
        "--calibrate", action="store_true", help="first tap targets to set up a framebuffer's touch screen"
    )


def add_settings_options(parser: ArgumentParser) -> None:
    def switch(name: str, text: str) -> None:
        parser.add_argument(name, action=BooleanOptionalAction, help=text)

    add_device_options(parser, "where to keep saves; default: the user's data folder")
    parser.add_argument("--config", type=Path, metavar="FILE", help="settings in TOML; flags override them")
    parser.add_argument("--scale", type=int, metavar="N", help="the window's first scale; default: what fits")
    parser.add_argument("--skin", choices=get_args(Skin), help="default: case in a window, else panel")
    parser.add_argument("--look", choices=get_args(Look), help="of the LCD; default: the saved choice")
    parser.add_argument("--contrast", type=int, metavar="0-255", help="default: the saved choice")
    parser.add_argument("--volume", choices=get_args(Volume), help="default: the saved choice")
    switch("--fullscreen", "take the whole screen")
    parser.add_argument(
        "--display", metavar="window|fb:PATH", help="fb: takes a Linux framebuffer, or its driver's name"
    )
    parser.add_argument(
        "--fb-geometry", metavar="WxHxBPP:STRIDE", help="for a framebuffer that can't be asked"
    )
    parser.add_argument("--rotate", type=int, choices=get_args(Rotation), help="turn the picture clockwise")
    switch("--fill", "fill the display, at an uneven scale")
    switch("--mono", "only black and white, for a 1-bit panel")
    parser.add_argument(
        "--input", action="append", metavar="NAME|PATH", help="with fb:, use only these input devices"
    )
    switch("--kiosk", "run unattended: visitors can't quit or change settings")
    parser.add_argument("--idle-seconds", type=int, metavar="N", help="until a kiosk warns its visitor")
    parser.add_argument("--warning-seconds", type=int, metavar="N", help="from the warning to the reset")
    switch("--attract", "whether an idle kiosk plays demos")


def settings_from(args: Namespace) -> Settings:
    flags = {
        name: value for name in Settings.__struct_fields__ if (value := getattr(args, name, None)) is not None
    }
    if args.data_dir:
        flags["data_dir"] = str(args.data_dir)
    return load_settings(args.config, flags)


def main(args: Namespace) -> int:
    settings = settings_from(args)
    if not settings.framebuffer and (args.calibrate or args.fb_geometry):
        raise UserError(f"{'--calibrate' if args.calibrate else '--fb-geometry'} needs --display fb:PATH")
    # Until the first frame is up, there is no garbage worth the time of looking for it.
    gc.disable()
    # pygame does without its optional parts if they can't be imported, and starts sooner.
    sys.modules.update(dict.fromkeys(_UNUSED_PYGAME - sys.modules.keys()))  # type: ignore[arg-type]
    from handheld.hosts.live import Stop

    Stop.listen()
    logging.basicConfig(format="handheld: %(message)s", level=logging.INFO)
    if settings.framebuffer:
        from handheld.hosts.linux.panel import run_panel

        run_panel(settings, args.calibrate)
    else:
        from handheld.hosts.sdl.window import run_window

        run_window(settings)
    return 0
