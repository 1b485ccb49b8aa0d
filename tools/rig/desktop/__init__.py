"""Real windows: on X11 with two monitors, on Wayland, under Wine and on an emulated ARM."""
