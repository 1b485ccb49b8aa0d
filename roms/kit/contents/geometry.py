"""Screen layout and timing: the constants of the modules that hold them, with their comments."""

import ast
import inspect
from collections.abc import Iterator
from importlib import import_module
from typing import Any

import numpy as np

from handheld.graphics.rect import Rect
from roms.kit.contents import c
from roms.kit.contents.resources import json_file
from roms.kit.contents.sources import Files

# Each header's modules, with the prefix that their constants get.
HEADERS = {
    "device": {
        "handheld.graphics.pixels": "hh",
        "handheld.graphics.font": "hh",
        "handheld.hardware.lcd": "hh",
        "handheld.hardware.digitizer": "hh",
        "handheld.hardware.clock": "hh",
        "handheld.hardware.keys": "hh",
        "handheld.hardware.speaker": "hh",
        "handheld.system.bounce": "hh",
        "handheld.system.focus": "hh",
        "handheld.system.shell": "hh",
        "handheld.system.silkscreen": "hh",
        "handheld.system.services": "hh",
        "handheld.ui.surface": "hh",
        "handheld.ui.controls": "hh",
        "handheld.ui.help": "hh",
        "handheld.ui.overlays": "hh",
    },
    "hanafuda_layout": {"roms.hanafuda.pictures": "hanafuda", "roms.hanafuda.motion": "hanafuda"},
    "koikoi_layout": {"roms.koikoi.ui.layout": "koikoi", "roms.koikoi.ui.yaku_window": "koikoi_window"},
    "kabu_layout": {"roms.kabu.ui.layout": "kabu"},
}


def geometry_files() -> Files:
    for name, modules in HEADERS.items():
        values, parts = dict[str, Any](), []
        for module, prefix in modules.items():
            if found := list(constants(module, prefix)):
                about = c.comment(str(import_module(module).__doc__).splitlines()[0])
                parts.append(
                    "\n".join((about, *(f"{define(key, value)}{note}" for key, value, note in found)))
                )
                values |= {key: value for key, value, _ in found}
        yield c.header(name, "Places are in pixels, and times in ticks.", *parts)
        yield json_file(name, values)


def constants(module_name: str, prefix: str) -> Iterator[tuple[str, Any, str]]:
    """The public whole numbers, and tuples and dicts of them, that a module's own source names."""
    module = import_module(module_name)
    lines = inspect.getsource(module).splitlines()
    for node in ast.parse("\n".join(lines)).body:
        if not isinstance(node, ast.Assign | ast.AnnAssign):
            continue
        remark = lines[node.lineno - 1].partition("  # ")[2]
        for target in ast.walk(node.targets[0] if isinstance(node, ast.Assign) else node.target):
            if isinstance(target, ast.Name) and target.id.isupper() and not target.id.startswith("_"):
                for name, value in flattened(c.constant(prefix, target.id), getattr(module, target.id)):
                    yield name, value, f"  {c.comment(remark)}" if remark else ""


def flattened(name: str, value: object) -> Iterator[tuple[str, Any]]:
    """Each entry of a dict, and each field of a named tuple, gets a name of its own."""
    if hasattr(value, "_asdict") and not isinstance(value, Rect):
        value = value._asdict()
    if isinstance(value, dict):
        for key, item in value.items():
            yield from flattened(c.constant(name, key), item)
    elif _is_numeric(value):
        yield name, value


def define(name: str, value: Any) -> str:
    if isinstance(value, int):
        return f"#define {name} {value if value >= 0 else f'({value})'}"
    shape, first = np.shape(value), value
    while isinstance(first, tuple) and not isinstance(first, Rect):
        first = first[0]
    kind, shape = ("hh_rect", shape[:-1]) if isinstance(first, Rect) else ("short", shape)
    return f"HH_DATA {kind} {name}{''.join(f'[{length}]' for length in shape)} = {c.value(value)};"


def _is_numeric(value: object) -> bool:
    return isinstance(value, int) or (isinstance(value, tuple) and all(map(_is_numeric, value)))
