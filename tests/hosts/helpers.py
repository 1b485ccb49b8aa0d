"""What the tests of every host share."""

from msgspec.structs import replace

from handheld.hosts.headless import Headless
from handheld.system.device import Device
from tools.support.inside import surface_of


def live_device(settings):
    """As a host would make it, but with no threads, so that tests are exact."""
    return Device(replace(settings.setup(), live=False, data_dir=settings.data_dir and settings.folder))


def settle(device):
    Headless(device).settle()
    device.frame()


def screen(device):
    return device.report().screen


def centre_of(host, name):
    """Where a part of the case, or a target on the LCD, is on the display."""
    layout = host.picture.layout
    rect = layout.plan.parts.get(name) or surface_of(host.device).target_named(name).rect
    return host.picture.display_point(*layout.pixels(rect).centre)
