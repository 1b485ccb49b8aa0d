"""How the device is to be run: the operator's TOML file, with flags laid over it."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Meta, Struct

from handheld.errors import UserError
from handheld.hardware.lcd import MAX_CONTRAST
from handheld.hardware.speaker import Volume
from handheld.hosts.skin.layout import Skin
from handheld.resources.database import Language
from handheld.system.preferences import Look
from handheld.system.setup import KioskSetup, Setup

LONGEST_FILE = 65_536
LARGEST_SCALE = 16
FRAMEBUFFER = "fb:"
Rotation = Literal[0, 90, 180, 270]
_USUAL = KioskSetup()


class Settings(Struct, frozen=True):
    """Each field is a key of the file, and a flag with "-" for "_"."""

    rom: str | None = None
    lang: Language | None = None
    seed: Annotated[int, Meta(ge=0, lt=2**32)] | None = None
    data_dir: str | None = None
    look: Look | None = None
    volume: Volume | None = None
    contrast: Annotated[int, Meta(ge=0, le=MAX_CONTRAST)] | None = None

    display: str = "window"
    fb_geometry: str | None = None
    skin: Skin | None = None
    scale: Annotated[int, Meta(ge=1, le=LARGEST_SCALE)] | None = None
    fullscreen: bool = False
    rotate: Rotation = 0
    fill: bool = False
    mono: bool = False
    input: tuple[str, ...] = ()

    kiosk: bool = False
    idle_seconds: Annotated[int, Meta(ge=5, le=86_400)] = _USUAL.idle_seconds
    warning_seconds: Annotated[int, Meta(ge=1, le=600)] = _USUAL.warning_seconds
    attract: bool = _USUAL.attract

    def __post_init__(self) -> None:
        for name in "data_dir", "display", "input":
            if "\0" in "".join(value := getattr(self, name) or ""):
                raise ValueError(f"{name} can't be {value!r:.40}: it holds a NUL")
        if self.display != "window" and not self.framebuffer:
            raise ValueError(f"display can't be {self.display!r}: choose window, fb:PATH or fb:DRIVER")

    @property
    def framebuffer(self) -> str:
        """Its path or its driver's name; empty for a window."""
        return self.display.removeprefix(FRAMEBUFFER) if self.display.startswith(FRAMEBUFFER) else ""

    @property
    def folder(self) -> Path:
        if self.data_dir:
            return Path(os.path.expanduser(self.data_dir))  # noqa: PTH111, which would raise for an unknown user
        from platformdirs import user_data_path

        return user_data_path("handheld", appauthor=False)

    def setup(self) -> Setup:
        return Setup(
            data_dir=self.folder,
            rom=self.rom,
            language=self.lang,
            look=self.look,
            volume=self.volume,
            contrast=self.contrast,
            seed=self.seed,
            kiosk=KioskSetup(self.idle_seconds, self.warning_seconds, self.attract) if self.kiosk else None,
            live=True,
        )


def load_settings(path: Path | None, flags: dict[str, Any]) -> Settings:
    from_file = _read(path) if path else {}
    _checked(from_file, f"{path}: ")
    return _checked(from_file | flags, "")


def _read(path: Path) -> dict[str, Any]:
    import tomllib

    try:
        with path.open(encoding="utf-8-sig") as file:
            content = file.read(LONGEST_FILE + 1)
        if len(content) > LONGEST_FILE:
            raise UserError(f"{path}: longer than {LONGEST_FILE:,} characters")
        return tomllib.loads(content)
    except UnicodeDecodeError:
        raise UserError(f"{path}: not UTF-8 text; save the file as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path}: not valid TOML: {error}") from None


def _checked(values: dict[str, Any], place: str) -> Settings:
    """One key at a time, so that the error can name both the key and its value."""
    for key, value in values.items():
        if key not in Settings.__struct_fields__:
            raise UserError(
                f"{place}no setting is called {key!r}: choose from {', '.join(Settings.__struct_fields__)}"
            )
        try:
            msgspec.convert({key: value}, Settings)
        except msgspec.ValidationError as error:
            if error.__cause__:
                raise UserError(f"{place}{error}") from None
            reason = (
                _choices(key)
                or str(error).partition(" - at ")[0].replace("`", "").replace(" | null", "").lower()
            )
            raise UserError(f"{place}{key} can't be {value!r:.40}: {reason}") from None
    return msgspec.convert(values, Settings)


def _choices(key: str) -> str:
    kind = get_type_hints(Settings)[key]
    literal = next((option for option in (kind, *get_args(kind)) if get_origin(option) is Literal), None)
    choices = get_args(literal)
    quotes = ", with no quotes" if choices and isinstance(choices[0], int) else ""
    return f"choose from {', '.join(map(str, choices))}{quotes}" if choices else ""
