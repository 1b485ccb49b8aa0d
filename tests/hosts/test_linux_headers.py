"""The structures and numbers that the hosts assume, against the kernel's own headers."""

import shutil
import struct
import subprocess
import sysconfig
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

from handheld.hosts.linux import console, framebuffer, geometry
from tests.hosts.rig import INPUT_EVENT

pytestmark = pytest.mark.skipif(
    not (shutil.which("gcc") and Path("/usr/include/linux/fb.h").exists()),
    reason="needs gcc and Linux's headers",
)
VAR_WORDS = {"xres": 0, "yres": 1, "xres_virtual": 2, "xoffset": 4, "yoffset": 5, "bits_per_pixel": 6}
VAR_WORDS |= {"red.offset": 8, "red.length": 9, "green.offset": 11, "blue.offset": 14, "transp.length": 18}
VAR_WORDS["activate"] = framebuffer.ACTIVATE_WORD


def assert_true_in_c(facts, headers, *flags):
    source = "".join(f"#include <{header}>\n" for header in ("stddef.h", *headers))
    source += "".join(f'_Static_assert({name} == {value}, "{name}");\n' for name, value in facts.items())
    result = subprocess.run(
        ["gcc", *flags, "-fsyntax-only", "-xc", "-"], input=source, text=True, capture_output=True
    )
    assert result.returncode == 0, result.stderr


def screen_facts(fix_format):
    def offset_of(item):
        values = [b"", *[0] * 15]
        values[item] = 0x01010101
        return struct.pack(fix_format, *values).index(1)

    return {
        "sizeof(struct fb_var_screeninfo)": geometry.VAR_SCREENINFO.size,
        "sizeof(struct fb_fix_screeninfo)": struct.calcsize(fix_format),
        "offsetof(struct fb_fix_screeninfo, smem_start)": offset_of(1),
        "offsetof(struct fb_fix_screeninfo, visual)": offset_of(5),
        "offsetof(struct fb_fix_screeninfo, line_length)": offset_of(9),
        **{f"offsetof(struct fb_var_screeninfo, {name})": 4 * word for name, word in VAR_WORDS.items()},
    }


def test_on_this_host():
    facts = screen_facts(geometry.FIX_SCREENINFO.format)
    names = vars(framebuffer) | vars(geometry) | vars(console)
    facts |= {name: names[name] for name in names if name.startswith(("FB", "KD", "K_", "VT_", "TIOC"))}
    facts |= {f"FB_{name}": names[name] for name in names if name.startswith("VISUAL")}
    facts |= {"sizeof(struct input_event)": INPUT_EVENT.size}
    if find_spec("evdev"):
        facts["EVIOCGMTSLOTS(44)"] = import_module("handheld.hosts.linux.fingers").slots_request(44)
    assert_true_in_c(facts, ["linux/fb.h", "linux/kd.h", "linux/vt.h", "linux/input.h", "linux/major.h"])


@pytest.mark.skipif(sysconfig.get_platform() != "linux-x86_64", reason="needs gcc -m32")
def test_where_a_long_has_32_bits():
    facts = screen_facts(geometry.FIX_SCREENINFO.format.replace("L", "I"))
    assert_true_in_c(facts, ["linux/fb.h"], "-m32", "-I/usr/include/x86_64-linux-gnu")
